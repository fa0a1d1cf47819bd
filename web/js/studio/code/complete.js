// Completes names and files, and shows the parameters of the call that is being typed.

import { autocompletion } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { Prec, StateField } from "@codemirror/state";
import { keymap, showTooltip } from "@codemirror/view";
import { html } from "lit-html";
import { element } from "../../ui/widgets.js";
import { callAtEnd, Names } from "../help/names.js";
import { suggestFiles, suggestNames } from "../help/suggest.js";
import { completionKeys, noteArrows } from "./completion-keys.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */
/** @import { Tooltip } from "@codemirror/view" */
/** @import { Member, Table } from "../help/names.js" */
/** @import { Project } from "../help/suggest.js" */

const LOOK_BACK = 600;

/** @param {() => Project} project */
export function completion(project) {
  const autocomplete = (/** @type {CompletionContext} */ context) => complete(context, project());
  const signature = StateField.define({
    create: () => /** @type {Tooltip | null} */ (null),
    update(shown, { docChanged, selection, state }) {
      if (docChanged || (selection && shown)) return signatureAt(state, project().table);
      return shown;
    },
    provide: (field) => showTooltip.from(field),
  });
  return [
    autocompletion({ icons: false, defaultKeymap: false, interactionDelay: 0 }),
    Prec.highest(keymap.of(completionKeys)),
    noteArrows,
    pythonLanguage.data.of({ autocomplete }),
    signature,
  ];
}

/**
 * @param {CompletionContext} context
 * @param {Project} project
 */
function complete({ state, pos, explicit }, project) {
  const { name } = syntaxTree(state).resolveInner(pos, -1);
  if (/String/.test(name)) return suggestFiles(state.doc.toString(), pos, project);
  if (name === "Comment" || !(explicit || /[\w.]/.test(state.sliceDoc(pos - 1, pos)))) return null;
  return { ...suggestNames(state.doc.toString(), pos, project), validFor: /^\w*$/ };
}

/**
 * @param {EditorState} state
 * @param {Table} table
 * @returns {Tooltip | null}
 */
function signatureAt(state, table) {
  const { head } = state.selection.main;
  const call = callAtEnd(
    state.sliceDoc(Math.max(state.doc.lineAt(head).from, head - LOOK_BACK), head),
  );
  const member = call && new Names(table, state.doc.toString(), head).find(call.callee);
  if (!member?.[1]) return null;
  const name = call?.callee.split(".").at(-1) ?? "";
  const create = () => ({ dom: describe(name, member, call?.index ?? 0) });
  return { pos: state.doc.lineAt(head).from, above: true, create };
}

/**
 * @param {string} name
 * @param {Member} member
 * @param {number} index The parameter to pick out.
 */
function describe(name, [, parameters, summary], index) {
  const forms = parameters.split("\n").map((form) => {
    const words = form.slice(1, -1).split(/, (?![^(]*\))/);
    const marked = words.map((word, at) => [
      at ? ", " : "",
      at === index ? html`<b>${word}</b>` : word,
    ]);
    return html`<code>${name}(${marked})</code>`;
  });
  return element(html`<div class="cm-signature">${forms}${summary}</div>`);
}
