// Reads an assignment's folder, for the build, the desktop commands and the pages alike.
// docs/assignments.md describes the format.

import { needs } from "../checks/sentences.js";
import { ABOUT, BRIEF, STARTER } from "../projects/assignment.js";
import { importGraph } from "../projects/entry.js";
import { ProjectError } from "../projects/project.js";
import { readCode, readText, runnable } from "../projects/text.js";
import { readAbout, textOf } from "./about.js";
import { readBrief, render } from "./brief.js";

/** @import { Requirement } from "../checks/results.js" */
/** @import { Files } from "../projects/project.js" */

export const DRAWING = "drawing.json";
const NEEDS = "What Check needs";
// Not SVG, which can hold a script.
const PICTURE = /^pictures\/[^/]+\.(png|jpe?g|gif|webp)$/i;
const CHECK = /\bcheck\(\s*(?:(["'])(.*?)\1\s*[,)])?/g;

/**
 * @param {Files} files
 * @param {(path: string) => string} addressOf Says where a page will find one of its pictures.
 */
export function readAssignment(files, addressOf) {
  const about = readAbout(files);
  if (!files[STARTER])
    throw new ProjectError("It needs a folder called starter, with a main.py in it.");
  const [checks, find] = [checksIn(files), pictureFinder(files, addressOf)];
  const requirements = requirementsIn(about, checks);
  const brief = readBrief(textOf(files, BRIEF), find);
  for (const { code, step } of requirements) {
    if (step === null || brief.some((section) => section.step === step)) continue;
    throw new ProjectError(
      `${BRIEF} needs a heading "## Step ${step}: ...", because ${ABOUT} puts ${code} in that step.`,
    );
  }
  addNeeds(brief, requirements);
  const pictures = [...textOf(files, BRIEF).matchAll(/\]\((pictures\/[^)\s]+)/g)];
  const card = Object.keys(files).find((path) => path.startsWith("pictures/card."));
  const picture = find(card ?? pictures.at(-1)?.[1] ?? "");
  return { title: about.title, summary: about.summary, requirements, brief, picture, checks };
}

/**
 * @param {Files} files
 * @param {(path: string) => string} addressOf
 */
function pictureFinder(files, addressOf) {
  return (/** @type {string} */ path) =>
    PICTURE.test(path) && Object.hasOwn(files, path) ? addressOf(path) : null;
}

/**
 * Gives the text of checks.py and what it needs. Any other file beside it could be an answer.
 * @param {Files} files
 */
export function checksIn(files) {
  const beside = runnable(
    Object.fromEntries(Object.entries(files).filter(([path]) => /^[^/]+\.py$/.test(path))),
  );
  const paths = beside["checks.py"] ? importGraph(beside).reached("checks.py") : [];
  const texts = paths.sort().map((path) => [path, readText(beside[path])]);
  if (files[DRAWING]) texts.push([DRAWING, textOf(files, DRAWING)]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(texts));
}

/**
 * @param {import("./about.js").About} about
 * @param {Record<string, string>} sources The checks, which are read here and never run.
 * @returns {Requirement[]}
 */
function requirementsIn({ requirements, challenges, checks = {} }, sources) {
  const all = new Map(Object.entries({ ...requirements, ...challenges }));
  const inPython = Object.entries(sources).flatMap(([path, source]) =>
    [...codeOf(source).matchAll(CHECK)].flatMap(([, , code]) => {
      // A code that is worked out could be any.
      if (code === undefined) return Object.keys(requirements);
      if (all.has(code)) return code;
      throw new ProjectError(`${path} names ${code}, which ${ABOUT} does not list.`);
    }),
  );
  return [...all].map(([code, { step = null, text, teacher = "", points = 1 }]) => {
    const sentences = Object.hasOwn(checks, code) ? checks[code] : [];
    const isChecked = sentences.length > 0 || inPython.includes(code);
    return { code, step, text, teacher, points, sentences, isChecked };
  });
}

/**
 * Leaves out comments and docstrings, which may show how a check is written.
 * @param {string} source
 */
function codeOf(source) {
  return readCode(new TextEncoder().encode(source)).replace(/("""|''')[\s\S]*?\1/g, "");
}

/**
 * Writes what the sentences rely on into the brief. One with its own list gains only the names
 * that the list leaves out.
 * @param {import("./brief.js").Section[]} brief
 * @param {Requirement[]} requirements
 */
function addNeeds(brief, requirements) {
  let lines;
  try {
    lines = needs(requirements.flatMap(({ sentences }) => sentences));
  } catch (error) {
    throw new ProjectError(`${ABOUT}: ${/** @type {Error} */ (error).message}`);
  }
  const own = brief.find(({ title }) => title === NEEDS);
  const isNews = (/** @type {string} */ line) =>
    /^- (Name|Keep) /.test(line) &&
    [...line.split(". ")[0].matchAll(/`(.+?)`/g)]
      .flatMap(([, names]) => names.split(", "))
      .some((name) => !own?.html.includes(name));
  if (own) {
    const news = lines.filter(isNews);
    own.html += render(news.join("\n"));
    // A student who follows the steps needs it only for names that the brief's writer left out.
    own.isAside = !news.length;
  } else if (lines.length) {
    const first = brief.findIndex(({ step }) => step !== null);
    brief.splice(first, 0, { title: NEEDS, step: null, html: render(lines.join("\n")) });
  }
}
