// The editor's look, in the page's own colours, so that it follows light and dark.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--name)" },
  { tag: [tags.className, tags.function(tags.propertyName)], color: "var(--name)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);
const LINE = "1px solid color-mix(in srgb, var(--quiet) 35%, transparent)";
const LOOK = EditorView.theme({
  "&": { height: "100%", fontSize: "calc(0.8125rem * var(--zoom, 1))", background: "var(--paper)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.46" },
  ".cm-content:focus-visible": { outline: "none" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--quiet)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2em", padding: "0 0.5em 0 0" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8a6fd014" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--focus)" },
  ".cm-selectionBackground": { background: "#8a6fd055 !important" },
  ".cm-selectionMatch": { background: "#ffc94a33" },
  ".cm-failed-line": { background: "#f2545b26", boxShadow: "inset 3px 0 #f2545b" },
  ".cm-panels": { border: "none", background: "var(--page)", color: "var(--text)" },
  ".cm-textfield, .cm-button": { background: "var(--paper)", border: LINE, fontSize: "0.8rem" },
  ".cm-tooltip": {
    maxWidth: "min(34rem, 90vw)",
    border: LINE,
    borderRadius: "0.4rem",
    background: "var(--paper)",
    boxShadow: "0 0.2rem 0.7rem #0003",
    color: "var(--text)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", maxWidth: "100%" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.15rem 0.5rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--sun)",
    color: "var(--ink)",
  },
  ".cm-completionDetail": { margin: "0", fontStyle: "normal", opacity: "0.8" },
  ".cm-signature": { padding: "0.2rem 0.5rem", whiteSpace: "pre-wrap", pointerEvents: "none" },
  ".cm-signature code": { display: "block", fontSize: "1em" },
  ".cm-signature b": { color: "var(--keyword)", textDecoration: "underline" },
  ".cm-panel.cm-problem": { padding: "0.3rem 0.7rem", background: "var(--mark)" },
});

export const theme = [syntaxHighlighting(COLOURS), LOOK];
