// A link that opens as code: a teacher's example, or the work of a student who is stuck.

import { copyFor } from "../../projects/assignment.js";
import { asKind, readLink, writeLink } from "../../projects/link.js";
import { isSame } from "../../support/bytes.js";
import { part } from "../../ui/dom.js";
import { guarded, tell } from "../../ui/notices.js";
import { art, isEmbedded } from "../site.js";

/** @import { Workspace } from "../workspace.js" */

/**
 * Makes a project of the link, or goes back to the one that was made of it before.
 * @param {Workspace} workspace
 */
export async function openCodeLink(workspace) {
  const { project, gone, notes } = await readLink(location.hash, art);
  if (copyFor(project, Object.keys(project.files)) === "student") {
    return (await import("../assignment/receiving.js")).receive(workspace, project.files);
  }
  const afresh = async () => workspace.open(await workspace.create(project, notes));
  if (!(await workspace.resume(({ link }) => link === notes.link))) await afresh();
  const { files } = workspace.project;
  if (Object.entries(project.files).some(([path, bytes]) => !isSame(bytes, files.get(path)))) {
    tell("You changed this code before, and here it is as you left it.", {
      action: ["Get the original", afresh],
    });
  } else if (!isEmbedded) {
    const words = "This is your own copy of a visitor's code. Never type a password into it.";
    tell(words, { isBrief: true });
  }
  if (gone.length) tell("This site no longer has some of its art or sounds, so it has stand-ins.");
  if (!isEmbedded) return;
  part("pop-out").hidden = false;
  part("pop-out").onclick = guarded(async () => {
    const fragment = await writeLink(workspace.project.toProject(), art, workspace.project.info);
    if (fragment) open(location.pathname + asKind("code", fragment));
    else tell("This has grown too big for a link. Use Save to file.");
  });
}
