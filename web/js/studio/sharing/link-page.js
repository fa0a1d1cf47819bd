// A shared link's page. It says who made the game, and runs nothing until Play is pressed.

import { CodeViewer } from "../../code/viewer.js";
import { Player } from "../../player/player.js";
import { fillPage } from "../../player/whole-page.js";
import { appIn } from "../../projects/entry.js";
import { asKind, readLink } from "../../projects/link.js";
import { RECORDING } from "../../projects/project.js";
import { padsFor } from "../../projects/touch.js";
import { needsTap } from "../../sandbox/sandbox.js";
import { dialog, field, part } from "../../ui/dom.js";
import { wordsFor } from "../../ui/notices.js";
import { art, config, findApp } from "../site.js";

/** @import { Place } from "../../player/failure.js" */
/** @import { Project } from "../../projects/project.js" */

export async function startShared() {
  const template = /** @type {HTMLTemplateElement} */ (part("shared"));
  part("studio").replaceWith(template.content);
  document.body.className = "play sandboxed";
  let project;
  try {
    const link = await readLink(location.hash, art);
    project = link.project;
    part("gone").hidden = !link.gone.length;
  } catch (error) {
    part("heading").textContent = "This game cannot be opened";
    part("fault").textContent = wordsFor(error);
    part("notice").hidden = false;
    part("made-by").hidden = part("play").hidden = true;
    document.body.dataset.state = "error";
    return;
  }
  document.title = `${project.title} · Recess`;
  part("name").textContent = part("heading").textContent = project.title;
  part("author").textContent = project.author ? `, who signed it “${project.author}”` : "";
  await connectGame(project, connectCode(project));
  part("notice").hidden = false;
  part("play").focus();
  document.body.dataset.state = "ready";
  performance.mark("ready");
}

/**
 * @param {Project} project
 * @param {(place: Place) => void} goTo
 */
async function connectGame(project, goTo) {
  const player = new Player(config.python, { goTo });
  const app = await findApp(appIn({ paths: Object.keys(project.files) })).catch(() => null);
  fillPage(player, app?.touch ?? { "": padsFor(project) });
  part("play").onclick = () => player.play(project);
  player.addEventListener("state", () => {
    if (player.state !== "finished" && player.state !== "failed") return;
    part("notice").hidden = false;
    // Not Play itself, which a key that is still held would press.
    part("notice").focus();
  });
  // There the frame has the Play button, and runs nothing until it is tapped.
  if (needsTap(project.files)) player.play(project);
  else player.sandbox.prepare();
}

/**
 * Returns a way to show a line.
 * @param {Project} project
 */
function connectCode(project) {
  /** @type {CodeViewer | undefined} */
  let viewer;
  const read = (/** @type {Place} */ { file, line }) => {
    dialog("source").showModal();
    viewer ??= new CodeViewer(part("viewer"));
    viewer.open(project);
    viewer.show(file, line);
  };
  field("read").disabled = false;
  part("read").onclick = () => read({ file: project.entry, line: 0 });
  part("adopt").onclick = part("see-work").onclick = () => {
    location.hash = asKind("code", location.hash);
  };
  const hasRecording = RECORDING in project.files;
  part("see-work").hidden = !project.assignment && !hasRecording;
  if (hasRecording) part("see-work").textContent = "See the code, with its recording";
  return read;
}
