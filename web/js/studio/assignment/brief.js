// An assignment's brief, a step at a time. Every step is in the page, so that all of it prints.

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { field, part } from "../../ui/dom.js";
import { button, iconButton } from "../../ui/widgets.js";

/** @import { Assignment } from "../../checks/check.js" */

/**
 * Shows it in the guide, and returns a way to turn to a step.
 * @param {Assignment} assignment
 * @param {import("../../projects/open-project.js").OpenProject} project It remembers the page.
 */
export function showBrief({ title, brief, requirements }, project) {
  // All that comes before the first step is one page.
  const first = brief.findIndex(({ step }) => step !== null);
  const pages = [
    { title: "Start here", step: null, sections: brief.slice(0, first) },
    ...brief.slice(first).map((section) => ({ ...section, sections: [section] })),
  ];

  /** @param {number} wanted */
  function show(wanted) {
    const at = Math.max(0, Math.min(wanted, pages.length - 1));
    const tools = html`${iconButton("back", "Previous step", () => go(at - 1), at === 0)}
      <select id="brief-page" aria-label="Step" @change=${() => go(Number(field("brief-page").value))}>
        ${pages.map((page, index) => html`<option value=${index}>${page.title}</option>`)}
      </select>
      ${iconButton("next", "Next step", () => go(at + 1), at === pages.length - 1)}
      ${iconButton("print", "Print the brief", () => print())}`;
    const onward = () => {
      go(at + 1);
      part("brief-page").focus();
    };
    const body = pages.map(
      ({ sections, step }, index) => html`<section class=${index === at ? "" : "away"}>
        ${sections.map(section)}
        ${step === null ? "" : goals(requirements.filter((each) => each.step === step))}
        ${pages[index + 1] && button(`Next: ${pages[index + 1].title}`, onward, { kind: "onward" })}
      </section>`,
    );
    render(tools, part("guide-tools"));
    render(html`<div class="brief"><h2>${title}</h2>${body}</div>`, part("guide-body"));
    field("brief-page").value = String(at);
    part("guide-body").scrollTo(0, 0);
    return at;
  }

  const go = (/** @type {number} */ page) => project.note({ page: show(page) });
  show(project.info.page ?? 0);
  return (/** @type {number} */ step) => go(pages.findIndex((page) => page.step === step));
}

/** @param {Assignment["brief"][number]} section The build rendered it with HTML turned off. */
function section({ title, html: text }) {
  return html`${title && html`<h3>${title}</h3>`}<div>${unsafeHTML(text)}</div>`;
}

/** @param {Assignment["requirements"]} requirements */
function goals(requirements) {
  const items = requirements.map(({ code, text }) => html`<li><b>${code}</b> ${text}</li>`);
  if (items.length)
    return html`<ul class="goals" aria-label="What this step is marked on">${items}</ul>`;
}
