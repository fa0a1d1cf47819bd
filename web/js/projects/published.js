// Decides which of a project's files go on a public site.

import { withoutNames } from "./anonymous.js";
import { isAssignment } from "./assignment.js";
import { foldersOf } from "./clutter.js";
import { isCredited } from "./manifest.js";
import { baseName, checkLimits, FOLDER_KEEPER, kindOf, ProjectError } from "./project.js";
import { readProject } from "./read.js";
import { readText } from "./text.js";

/** @import { Source } from "./read.js" */

// At the top, pygbag's users keep private things in these.
const PRIVATE = ["ignore/", "ATTIC/", "venv/"];
// At the top, these hold what pygbag and PyInstaller made, unless the code names them.
const OUTPUT = ["build", "dist"];
const HIDDEN = /^(.*?\/)??\.[^./][^/]*/;
// No game uses these, so they go without a word.
const OF_A_TOOL = /^\.(_.*|DS_Store|git\w*|recess|idea|vs|vscode|venv|\w+_cache)$/i;

/**
 * Returns the project to publish, and the names of what was left out that it might have used.
 * @param {Source[]} listed
 * @param {string} name
 */
export async function readToPublish(listed, name) {
  const leftOut = listed.flatMap(({ path, isLink }) =>
    isLink ? path : (path.match(HIDDEN)?.[0] ?? []),
  );
  const project = await readProject(listed, name, async (all) => {
    const ignored = await ignoredByPygbag(all);
    const unwanted = new Set([...PRIVATE, ...(await unusedOutput(all)), ...ignored]);
    return all.filter(({ path }) => {
      const reason = [...foldersOf(path), path].find((p) => unwanted.has(p) || /\.exe$/i.test(p));
      if (reason) leftOut.push(reason.replace(/\/$/, ""));
      return !reason && (FOLDER_KEEPER.test(path) || !HIDDEN.test(path));
    });
  });
  if (isAssignment(Object.keys(project.files))) {
    throw new ProjectError("It is an assignment, not a game, and may have its answer in it.");
  }
  const named = leftOut.filter((path) => !OF_A_TOOL.test(baseName(path)));
  return { ...project, leftOut: [...new Set(named)].sort() };
}

/**
 * Takes the author's name out of a project, unless marking has recorded that it may stay.
 * `namedIn` lists the places that may still have a part of it.
 * @param {import("./project.js").Project} project
 * @param {string} name its file's, which may have the author's name too
 */
export function withoutAuthor(project, name) {
  if (!project.author || isCredited(project)) return project;
  const known = { student: "", others: [], title: "My game" };
  const { project: plain, left } = withoutNames(project, known);
  const place = (/** @type {(typeof left)[0]} */ { path, line }) =>
    line ? `${path}, line ${line}` : path;
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/\P{L}/gu, "");
  // One word, such as Max, is more often code than a name.
  const whole = left.find(({ path, text }) =>
    letters(text || path).includes(letters(project.author)),
  );
  if (whole && /\p{L}\s+\p{L}/u.test(project.author)) {
    const remedy = "Change that, or publish the game from the marking page";
    throw new ProjectError(
      `${place(whole)} has its author's name, and the game may need it. ${remedy}.`,
    );
  }
  const publicName = withoutNames({ ...project, files: {}, entry: "", title: name }, known).project
    .title;
  return { ...plain, publicName, namedIn: left.map(place) };
}

/** @param {Source[]} all */
async function unusedOutput(all) {
  const unused = [];
  for (const folder of OUTPUT.filter((top) => all.some(({ path }) => path.startsWith(`${top}/`)))) {
    const mention = new RegExp(`["'/\\\\]${folder}["'/\\\\]|(import|from) +${folder}\\b`, "i");
    const isOutside = (/** @type {string} */ path) =>
      kindOf(path) === "python" && !path.startsWith(`${folder}/`);
    if (!mention.test(await textOf(all, isOutside))) unused.push(`${folder}/`);
  }
  return unused;
}

/** @param {Source[]} all */
async function ignoredByPygbag(all) {
  const ini = await textOf(all, (path) => /^pygbag\.ini(\.txt)?$/i.test(path));
  const listed = (/** @type {string} */ key) => {
    const list = ini.match(new RegExp(`^\\s*${key}\\s*[=:](.*(\\n[ \\t].*)*)`, "im"))?.[1] ?? "";
    return [...list.normalize("NFC").matchAll(/(["'])(.+?)\1/g)].map((match) => match[2]);
  };
  const [names, patterns] = [listed("ignoreFiles"), listed("ignoreDirs").map(folderPattern)];
  return all.flatMap(({ path }) => [
    ...(names.includes(baseName(path)) ? [path] : []),
    ...foldersOf(path).filter((folder) => patterns.some((each) => each.test(`/${folder}`))),
  ]);
}

/** @param {string} glob matched from the right, unless it starts with a slash */
function folderPattern(glob) {
  const body = glob.replace(/^\.\/|\/$/g, "").replace(/[^\w/*]/g, "\\$&");
  return new RegExp(`${glob.startsWith("/") ? "^" : "/"}${body.replaceAll("*", "[^/]*")}/$`);
}

/**
 * @param {Source[]} all
 * @param {(path: string) => boolean} isWanted
 */
async function textOf(all, isWanted) {
  const wanted = all.filter(({ path }) => isWanted(path));
  checkLimits(wanted);
  const texts = [];
  for (const each of wanted) texts.push(readText(await each.read()));
  return texts.join("\n");
}
