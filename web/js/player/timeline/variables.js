// A frame's variables, as a tree that opens to any depth, and the plot of the one that is chosen.

import { html, nothing, render, svg } from "lit-html";
import { part } from "../../ui/dom.js";

/** @import { Change } from "../../sandbox/sandbox.js" */
/** @typedef {Map<string, {words: string, opens: boolean, inside: string[]}>} Tree By path. The top is "". */

// Joins the names that lead to a variable. `variables.py` has it too.
const JOIN = "\x1f";
const MAX_ROWS = 20_000;
const PLOT_COLUMNS = 600;

/** @param {string} path */
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf(JOIN)));

/**
 * @param {Record<string, unknown[]> | null} given what Python says, which may be anything
 * @returns {Tree}
 */
export function readTree(given) {
  /** @type {Tree} */
  const tree = new Map([["", { words: "", opens: true, inside: [] }]]);
  for (const [path, fields] of Object.entries(given ?? {}).slice(0, MAX_ROWS)) {
    if (tree.has(path)) continue;
    tree.get(parentOf(path))?.inside.push(path);
    tree.set(path, { words: String(fields?.[0]).slice(0, 500), opens: !!fields?.[1], inside: [] });
  }
  return tree;
}

/** @type {(tree: Tree, path: string) => boolean} */
export const isDescribed = (tree, path) =>
  !tree.get(path)?.opens || !!tree.get(path)?.inside.length;

/** @param {string} path Gives it as the code would, such as `enemies[0].x`. */
export function nameOf(path) {
  const names = path.split(JOIN).slice(1);
  return names
    .filter((name) => !name.endsWith("…"))
    .join(".")
    .replaceAll(".[", "[");
}

export class Variables {
  /** The variable that is plotted. */
  watch = "";
  /** Whether each is open, where that has been chosen. @type {Map<string, boolean>} */
  #open = new Map();
  #focused = "";
  #tree = readTree(null);
  #before = this.#tree;
  #onChoice;

  /** @param {() => void} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  get opened() {
    return [...this.#open.keys()].filter((path) => this.#open.get(path));
  }

  /** @param {string} words */
  say(words) {
    render(html`<p>${words}</p>`, part("tree"));
  }

  /**
   * @param {Tree} tree
   * @param {Tree} [before] that of the frame before
   */
  show(tree, before = readTree(null)) {
    [this.#tree, this.#before] = [tree, before];
    const paths = this.#visible("");
    const changed = this.#changed();
    const focused = paths.includes(this.#focused) ? this.#focused : paths[0];
    const rows = paths.map((path) => this.#row(path, changed.has(path), path === focused));
    if (!rows.length) return this.say("The program has no variables yet.");
    const hadFocus = part("tree").contains(document.activeElement);
    render(
      html`<div role="tree" aria-label="Variables" translate="no" @keydown=${this.#onKey}>${rows}</div>`,
      part("tree"),
    );
    if (hadFocus) /** @type {HTMLElement} */ (part("tree").querySelector("[tabindex='0']")).focus();
  }

  /** @param {string} path */
  #isOpen(path) {
    return this.#open.get(path) ?? (!path.includes(JOIN) && path !== "other files");
  }

  /** @type {(parent: string) => string[]} */
  #visible = (parent) =>
    (this.#tree.get(parent)?.inside ?? [])
      .filter((path) => parent || this.#tree.get(path)?.inside.length)
      .flatMap((path) => [path, ...(this.#isOpen(path) ? this.#visible(path) : [])]);

  /** What differs from the frame before, and all that holds such a thing. */
  #changed() {
    const changed = new Set();
    for (const [path, { words }] of this.#tree) {
      const isKnown = this.#before.get(parentOf(path))?.inside.length;
      if (!isKnown || words === this.#before.get(path)?.words) continue;
      for (let each = path; each.includes(JOIN); each = parentOf(each)) changed.add(each);
    }
    return changed;
  }

  /** @type {(path: string, isChanged: boolean, isFocused: boolean) => unknown} */
  #row = (path, isChanged, isFocused) => {
    const { words = "", opens } = this.#tree.get(path) ?? {};
    const [names, was] = [path.split(JOIN), this.#before.get(path)?.words];
    const change = was === undefined ? "new" : was === words || opens ? "changed" : `was ${was}`;
    return html`<div role="treeitem" aria-level=${names.length} tabindex=${isFocused ? 0 : -1}
      aria-expanded=${opens ? this.#isOpen(path) : nothing} aria-selected=${path === this.watch}
      class=${isChanged ? "changed" : nothing} .style=${`--level:${names.length - 1}`}
      @focus=${() => (this.#focused = path)} @click=${() => this.#choose(path)}>
      <b>${names.at(-1)}</b> <span>${words}</span> ${isChanged ? html`<i>${change}</i>` : ""}
    </div>`;
  };

  /** @param {string} path A collection is plotted by its length. */
  #choose(path) {
    const { words = "", opens } = this.#tree.get(path) ?? {};
    if (opens) this.#open.set(path, !this.#isOpen(path));
    if (!opens) this.watch = path === this.watch ? "" : path;
    else if (/ of \d+$|^\[/.test(words) && this.#isOpen(path)) this.watch = path;
    this.#focused = path;
    this.show(this.#tree, this.#before);
    this.#onChoice();
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const [path, paths] = [this.#focused, this.#visible("")];
    const [at, opens, isOpen] = [
      paths.indexOf(path),
      this.#tree.get(path)?.opens,
      this.#isOpen(path),
    ];
    /** @type {Record<string, string | undefined>} */
    const moves = {
      ArrowUp: paths[at - 1],
      ArrowDown: paths[at + 1],
      ArrowLeft: parentOf(path),
      ArrowRight: opens ? paths[at + 1] : path,
      Home: paths[0],
      End: paths.at(-1),
    };
    const isChoice = event.key === "Enter" || event.key === " ";
    if (event.ctrlKey || event.metaKey || !(isChoice || event.key in moves)) return;
    event.preventDefault();
    if (isChoice) return this.#choose(path);
    const turns = opens && event.key === (isOpen ? "ArrowLeft" : "ArrowRight");
    if (turns) this.#open.set(path, !isOpen);
    else this.#focused = moves[event.key] || path;
    this.show(this.#tree, this.#before);
    if (turns) this.#onChoice();
  };
}

/**
 * Plots a variable over the whole run. What is not a number has a level for each value.
 * @param {Change[]} changes
 * @param {Change[]} earlier the same before the code was changed, which is drawn faintly
 * @param {number} frames
 */
export function plot(changes, earlier, frames) {
  const all = [...changes, ...earlier].filter(({ words }) => words);
  const numbers = all.flatMap(({ number }) => number ?? []);
  const levels = new Map([...new Set(all.map(({ words }) => words))].map((it, at) => [it, at]));
  const values = numbers.length ? numbers : [0, levels.size - 1];
  const [least, most] = [Math.min, Math.max].map((end) => values.reduce((a, b) => end(a, b)));
  const line = (/** @type {Change[]} */ some) => {
    let [path, isDown] = ["", false];
    for (const { frame, number, words } of some) {
      const value = numbers.length ? number : levels.get(words);
      const x = Math.round((PLOT_COLUMNS * (frame - 1)) / Math.max(1, frames - 1));
      const y = most > least ? Math.round((100 * (most - Number(value))) / (most - least)) : 50;
      if (isDown) path += `H${x}`;
      if (typeof value === "number") path += isDown ? `V${y}` : `M${x} ${y}`;
      isDown = typeof value === "number";
    }
    return isDown ? `${path}H${PLOT_COLUMNS}` : path;
  };
  const [low, high] = [least, most].map((it) => (numbers.length ? String(+it.toPrecision(5)) : ""));
  const paths = svg`<path class="earlier" d=${line(earlier)} /><path d=${line(changes)} />`;
  return html`<svg viewBox="0 0 ${PLOT_COLUMNS} 100" preserveAspectRatio="none" role="img"
    aria-label=${`The plot${low && `, between ${low} and ${high}`}`}>${paths}</svg>
    <span aria-hidden="true">${high}<br>${low}</span>`;
}
