// An assignment's brief, a step at a time. Every step is in the page, so that all of it prints.

import { button, iconButton, make } from "../../ui/dom.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { OpenProject } from "../../projects/open-project.js" */

/**
 * @param {Assignment} assignment
 * @param {OpenProject} project It remembers the page that was last on show.
 */
export function makeBrief(assignment, project) {
  const pages = pagesOf(assignment);
  const picker = make("select", { "aria-label": "Step", onchange: () => go(picker.selectedIndex) });
  const back = iconButton("back", "Previous step", () => go(picker.selectedIndex - 1));
  const next = iconButton("next", "Next step", () => go(picker.selectedIndex + 1));
  const sections = pages.map(({ step, parts }, index) => {
    const wanted = assignment.requirements.filter((each) => each.step === step);
    const following = pages[index + 1];
    const onward = () => {
      go(index + 1);
      picker.focus();
    };
    return make(
      "section",
      {},
      ...parts.flatMap(({ title, html }) => [
        title && make("h3", {}, title),
        // The build rendered this from Markdown, with HTML turned off.
        make("div", { innerHTML: html }),
      ]),
      wanted.length > 0 && goals(wanted),
      following && button(`Next: ${following.title}`, onward, { className: "onward" }),
    );
  });
  const body = make("div", { className: "brief" }, make("h2", {}, assignment.title), ...sections);

  /** @param {number} wanted */
  function show(wanted) {
    const index = Math.max(0, Math.min(wanted, pages.length - 1));
    picker.selectedIndex = index;
    for (const [at, section] of sections.entries()) section.classList.toggle("away", at !== index);
    // Not `disabled`, which would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === pages.length - 1));
    body.parentElement?.scrollTo(0, 0);
  }

  /** @param {number} index */
  function go(index) {
    show(index);
    project.note({ page: picker.selectedIndex });
  }

  picker.append(...pages.map(({ title }) => new Option(title)));
  show(project.info.page ?? 0);
  return {
    title: "Brief",
    tools: [back, picker, next, iconButton("print", "Print the brief", () => print())],
    body,
    goToStep: (/** @type {number} */ step) => go(pages.findIndex((page) => page.step === step)),
  };
}

/**
 * All that comes before the first step is one page.
 * @param {Assignment} assignment
 */
function pagesOf({ brief }) {
  const first = brief.findIndex(({ step }) => step !== null);
  const rest = brief.slice(first).map((part) => ({ ...part, parts: [part] }));
  return [{ title: "Start here", step: null, parts: brief.slice(0, first) }, ...rest];
}

/** @param {Assignment["requirements"]} requirements */
function goals(requirements) {
  const items = requirements.map(({ code, text }) =>
    make("li", {}, make("b", {}, code), ` ${text}`),
  );
  return make("ul", { className: "goals", "aria-label": "What this step is marked on" }, ...items);
}
