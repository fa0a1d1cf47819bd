// A shared link's page. It says who made the game, and runs nothing until Play is pressed.

import { CodeViewer } from "../../code/viewer.js";
import { connectMute } from "../../host/mute.js";
import { connectTouch, showTouch } from "../../input/touch.js";
import { headline, ownPlace } from "../../player/failure.js";
import { readLink } from "../../projects/link.js";
import { runnable } from "../../projects/text.js";
import { padsFor } from "../../projects/touch.js";
import { Console } from "../../sandbox/console.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { dialog, field, part } from "../../ui/dom.js";
import { wordsFor } from "../../ui/notices.js";
import { appIn } from "../guide.js";
import { apps, art, config, sitePath } from "../site.js";
import { Workspace } from "../workspace.js";
import { makePads } from "./pads.js";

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
    showCard("This game cannot be opened", wordsFor(error));
    part("made-by").hidden = part("play").hidden = true;
    document.body.dataset.state = "error";
    return;
  }
  document.title = `${project.title} · Recess`;
  part("name").textContent = project.title;
  part("author").textContent = project.author ? `, who signed it “${project.author}”` : "";
  showCard(project.title);
  connectCode(project);
  await connectGame(project);
  part("play").focus();
  document.body.dataset.state = "ready";
  performance.mark("ready");
}

/** @param {Project} project */
async function connectGame(project) {
  const sandbox = new Sandbox(part("stage"), config.python);
  const output = new Console(part("stage"), sandbox);
  const focus = () => output.isAsking || sandbox.focus();
  const name = appIn({ paths: Object.keys(project.files) });
  const app = name ? (await apps().catch(() => [])).find((each) => each.name === name) : null;
  if (app) part("stage").insertAdjacentHTML("afterend", app.pads);
  else part("stage").after(...makePads(padsFor(project)));
  document.body.classList.toggle("has-pads", Boolean(document.querySelector(".pad")));
  sandbox.on("touch", ([scheme, isActive]) => showTouch(scheme, isActive));
  connectTouch({ focus, sendKey: (type, code) => sandbox.sendKey(type, code) });

  const play = field("play");
  /** @param {boolean} isStarting */
  const showStarting = (isStarting) => {
    play.hidden = isStarting;
    part("progress").hidden = !isStarting;
  };
  play.disabled = false;
  play.onclick = () => {
    showStarting(true);
    output.clear();
    sandbox.run({ ...project, files: runnable(project.files) });
  };
  const switchMute = connectMute(part("mute"), sandbox);
  part("mute").onclick = () => {
    switchMute();
    focus();
  };
  sandbox.on("progress", ({ done, total }) =>
    Object.assign(part("progress"), { max: total, value: done }),
  );
  sandbox.on("notice", ({ message }) => part("hint").replaceChildren(message));
  for (const type of ["ready", "question", "notice"]) {
    sandbox.on(type, () => {
      part("notice").hidden = true;
      focus();
    });
  }
  sandbox.on("end", (failure) => {
    const place = failure && ownPlace(failure, project.files);
    const where = place ? ` (${place.file}, line ${place.line})` : "";
    document.body.classList.toggle("printed", output.isAllThereIs);
    showStarting(false);
    showCard(
      failure ? "The game has stopped" : "The game has ended",
      failure ? headline(failure) + where : "",
    );
    // Not Play itself, which a key that is still held would press.
    part("notice").focus();
  });
  sandbox.prepare();
}

/** @param {Project} project */
function connectCode(project) {
  /** @type {CodeViewer | undefined} */
  let viewer;
  field("read").disabled = false;
  part("read").onclick = () => {
    dialog("source").showModal();
    viewer ??= new CodeViewer(part("viewer"));
    viewer.open(project);
  };
  part("adopt").onclick = async () => {
    field("adopt").disabled = true;
    const workspace = new Workspace(sitePath);
    const copy = await workspace.create(project, { isSaved: false });
    await copy.note({});
    if (!copy.failure) {
      workspace.open(copy);
      return location.assign(location.pathname);
    }
    // With no storage, a file is the only way to keep it.
    const { saveZip } = await import("../files/save.js");
    await saveZip(project);
    part("adopted").textContent =
      "This browser is not storing projects, so it was saved as a file.";
  };
}

/**
 * @param {string} heading
 * @param {string} [problem]
 */
function showCard(heading, problem = "") {
  part("heading").textContent = heading;
  part("fault").textContent = problem;
  part("notice").hidden = false;
}
