// Shows in an editor how its text differs from another.

import { getChunks, unifiedMergeView } from "@codemirror/merge";
import { EditorView, showPanel } from "@codemirror/view";
import { html } from "lit-html";
import { element } from "../ui/widgets.js";

// The library's own look is for a light page, and tells the two sides apart by colour alone.
const LOOK = EditorView.theme({
  ".cm-legend > *": { marginLeft: "0.4rem", padding: "0 0.4rem", textDecoration: "none" },
  ".cm-legend del, .cm-content .cm-deletedChunk": { background: "var(--bad-tint)" },
  ".cm-legend ins, .cm-content .cm-line.cm-changedLine": { background: "var(--good-tint)" },
  ".cm-content .cm-deletedChunk": { padding: "0" },
  ".cm-line, div.cm-deletedLine": { position: "relative", paddingLeft: "1.2rem" },
  ".cm-changedLine::before": { content: '"+"', position: "absolute", left: "0.3rem" },
  "div.cm-deletedLine::before": { content: '"−"', position: "absolute", left: "0.3rem" },
  ".cm-content .cm-collapsedLines": { background: "var(--page)", color: "var(--quiet)" },
  ".cm-collapsedLines::before, .cm-collapsedLines::after": { content: "none" },
});

/**
 * @param {string} original
 * @param {string[]} names What to call the original, and the editor's text.
 * @param {boolean} [isFolded] Whether the lines that are the same are folded away.
 */
export function differencesFrom(original, [removed, added], isFolded) {
  const legend = html`<div class="cm-legend"><del>− ${removed}</del><ins>+ ${added}</ins></div>`;
  const merge = unifiedMergeView({
    original,
    mergeControls: false,
    gutter: false,
    collapseUnchanged: isFolded ? { margin: 3 } : undefined,
    diffConfig: { scanLimit: 5000, timeout: 300 },
  });
  return [merge, LOOK, showPanel.of(() => ({ dom: element(legend), top: true }))];
}

/** @param {EditorView} view */
export function showFirstDifference(view) {
  const [first] = getChunks(view.state)?.chunks ?? [];
  const at = Math.min(first?.fromB, view.state.doc.length);
  if (first) view.dispatch({ effects: EditorView.scrollIntoView(at, { y: "center" }) });
}
