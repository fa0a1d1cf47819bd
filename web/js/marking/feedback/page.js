// A student's feedback as one page that needs nothing else, runs nothing, and prints.

import { VERDICTS } from "../../checks/results.js";
import { coloured } from "../../code/coloured.js";
import { pythonFiles } from "../../projects/entry.js";
import { writeFeedback } from "../../projects/feedback.js";
import { MAX_TEXT_BYTES, readText } from "../../projects/text.js";
import { markup, trusted } from "./markup.js";

/** @import { Feedback, Note } from "../../projects/feedback.js" */
/** @import { Project } from "../../projects/project.js" */

const STYLE = `
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; color: #2b1b3d; background: #fff;
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
header { display: flex; flex-wrap: wrap; gap: 0 2rem; justify-content: space-between;
  align-items: end; border-bottom: 3px solid #ffc94a; padding-bottom: .5rem }
h1, header p { margin: 0 }
h2 { margin: 1.6rem 0 .4rem; font-size: 1.15rem; break-after: avoid }
.mark { font-size: 2rem; font-weight: 700 }
table { width: 100%; border-collapse: collapse }
td, th { padding: .3rem .5rem .3rem 0; border-bottom: 1px solid #ddcfb6; text-align: left; vertical-align: top }
td:not(:nth-child(2)), th { white-space: nowrap }
tr > :last-child { text-align: right }
small, footer { display: block; color: #5d4b73; font-size: .875rem }
footer { margin-top: 1.5rem }
tr, .note, .noted { break-inside: avoid }
.note { margin: .4rem 0; padding: .35rem .7rem; border: 1px solid #d99a12; border-left-width: 4px;
  border-radius: .3rem; background: #fff6d9; white-space: pre-wrap; font: .95rem/1.4 system-ui, sans-serif }
.code { font: .8rem/1.45 ui-monospace, Menlo, Consolas, monospace; tab-size: 4 }
.code .note { margin-left: 2.8rem }
.line { display: flex; white-space: pre-wrap }
.line::before { content: attr(data-number); flex: 0 0 2rem; margin-right: .8rem; color: #5d4b73; text-align: right }
.noted .line { font-weight: 700 }
.keyword, .bool { color: #94255f } .string, .pass { color: #22641a } .number, .part { color: #9c3d00 }
.comment { color: #5d4b73; font-style: italic } .fail { color: #b3202c }
@page { margin: 16mm }
@media print { html { font-size: 10.5pt } body { max-width: none; margin: 0; padding: 0 } footer { display: none } }
`;

/**
 * @param {Feedback} feedback
 * @param {Project | null} project
 */
export async function feedbackPage(feedback, project) {
  const { student, title, mark, remark, comment, lines, notes } = feedback;
  const files = project?.files ?? {};
  const paths = new Set([project?.entry, ...pythonFiles(files), ...notes.map(({ file }) => file)]);
  const code = [...paths].flatMap((path) =>
    path && files[path]?.length <= MAX_TEXT_BYTES
      ? listing(path, readText(files[path]), notes)
      : [],
  );
  const rows = lines.map(
    (line) => markup`<tr><td class="${line.verdict}">${VERDICTS[line.verdict]}</td>
      <td>${line.text}${line.why && markup`<small>${line.why}</small>`}</td><td>${line.mark}</td></tr>\n`,
  );
  const summary = notes.map((note, at) =>
    noteView(note, note.file && markup` <a href="#note-${at}">${note.file}, line ${note.line}</a>`),
  );
  return String(markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: feedback for ${student}</title>
<style>${trusted(STYLE)}</style>
<header><div><p>Feedback for <b><bdi>${student}</bdi></b></p><h1>${title}</h1></div><p class="mark">${mark}</p></header>
<main>
${remark && markup`<p>${remark}</p>`}
${(comment || notes.length > 0) && markup`<h2>Comments</h2>`}
${comment && markup`<p class="note" dir="auto">${comment}</p>`}${summary}
<h2>Requirements</h2>
<table><thead><tr><th>Result</th><th>What was asked</th><th>Points</th></tr></thead>${rows}</table>
${code}
</main>
${project && markup`<footer>To carry on, choose <b>Open</b> in the Recess studio and pick this file. The comments appear in your code.</footer>`}
${trusted(await writeFeedback(feedback, project))}
</html>
`);
}

/**
 * @param {string} path
 * @param {string} text
 * @param {Note[]} notes
 */
function listing(path, text, notes) {
  const lines = coloured(text.trimEnd()).split("\n");
  const rows = lines.map((html, at) => {
    const line = markup`<div class="line" data-number="${at + 1}"><span>${trusted(html)}</span></div>\n`;
    const own = notes.filter((note) => note.file === path && note.line === at + 1);
    const ids = own.map(
      (note) => markup`<div id="note-${notes.indexOf(note)}">${noteView(note)}</div>`,
    );
    return own.length ? markup`<div class="noted">${line}${ids}</div>` : line;
  });
  return markup`<h2>${path}</h2><div class="code" translate="no">${rows}</div>`;
}

/**
 * @param {Note} note
 * @param {unknown} [more]
 */
function noteView({ text, mark }, more) {
  return markup`<p class="note" dir="auto">${mark && markup`<b>${mark}</b> `}${text}${more}</p>`;
}
