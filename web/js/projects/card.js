// What a game's card shows, as the build has it in `apps/class_games.py`.

import { readText } from "./text.js";

/** @import { Project } from "./project.js" */

const DOCSTRING = /^(?:\s*#.*\n)*\s*[ru]?("""|'''|"|')\s*([\s\S]*?)\1/i;
const PICTURE = /^screenshot\.(png|jpe?g|webp)$/i;
const MAX_LETTERS = 160;

/**
 * Returns the first line of the entry file's docstring.
 * @param {Project} project
 */
export function summaryOf({ files, entry }) {
  const docstring = files[entry] && readText(files[entry]).match(DOCSTRING)?.[2];
  return (docstring ?? "").split("\n")[0].slice(0, MAX_LETTERS);
}

/**
 * Returns an address for the game's picture, which the caller revokes, or "" if it has none.
 * @param {Project} project
 */
export function pictureOf({ files }) {
  const path = Object.keys(files).find((each) => PICTURE.test(each));
  return path ? URL.createObjectURL(new Blob([files[path]], { type: "image/png" })) : "";
}
