// The chosen games, as a zip of the zips that go in `games/extra/`.

import { credited } from "../projects/manifest.js";
import { startZip, writeZip, zipName } from "../projects/zip.js";

/** @import { Project } from "../projects/project.js" */

/**
 * @param {Project[]} projects with the author that the site should show, or none
 */
export async function gamesZip(projects) {
  const writer = startZip({ level: 0 });
  /** @type {Set<string>} */
  const taken = new Set();
  for (const project of projects) {
    await writer.add(freeName(project, taken), await writeZip(credited(project)));
  }
  return writer.close();
}

/**
 * A file's name becomes its address, in which only letters and digits count. One with no author
 * always has a number, or "Shooter" would clash with the site's own.
 * @param {Project} project
 * @param {Set<string>} taken
 */
function freeName(project, taken) {
  for (let number = 1; ; number++) {
    const plain = zipName(project);
    const name = number > 1 || !project.author ? plain.replace(/\.zip$/, ` ${number}.zip`) : plain;
    const address = name
      .toUpperCase()
      .normalize("NFKD")
      .replace(/[^\p{L}\p{N}]/gu, "");
    if (!taken.has(address) && taken.add(address)) return name;
  }
}
