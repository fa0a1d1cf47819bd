// Finds the file that starts a project, and the files that it leads to.

import { ANSWER, isAssignment, STARTER } from "./assignment.js";
import { baseName, kindOf, stemOf } from "./project.js";
import { readCode } from "./text.js";

/** @import { Files } from "./project.js" */

const NEVER_A_GAME =
  /^(ignore|ATTIC|venv|build|dist)\/|(^|\/)(\.[^/]*|setup|conftest|__init__|test_[^/]*|[^/]*_test)\.pyw?$/;
const OPENS_A_WINDOW =
  /set_mode\s*\(|\bWindow\s*\(|pgzrun|\b(Turtle|Screen)\(|^def (draw|update)\s*\(/m;
const DOES_SOMETHING = /^(while|for|if|try|with)\b|^[\w.]+\(|^def (draw|update)\s*\(/m;
const IMPORT = /(?:^|[:;])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*|[^;\n]*)/gm;
const IMPORT_CALL = /(?:import_module|__import__)\(\s*["']([\w.]+)["']/g;
const STARTS_PROGRAMS = /\bsubprocess\b|\b(system|startfile|run_path|exec[lv]?p?e?)\s*\(/;
const COMPUTES_IMPORTS = /import_module|__import__|runpy|spec_from_file|\bexec\(/;

/** @param {Files} files */
export function pythonFiles(files) {
  const paths = Object.keys(files).filter((path) => kindOf(path) === "python");
  return paths.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/**
 * Lists the files that are likeliest to be the start. More than one is a tie.
 * @param {Files} files
 */
export function findEntries(files) {
  let paths = pythonFiles(files);
  /** @param {(path: string) => boolean} isLikely */
  const prefer = (isLikely) => {
    const likely = paths.filter(isLikely);
    if (likely.length) paths = likely;
  };
  if (isAssignment(Object.keys(files))) {
    prefer((path) => path === ANSWER);
    prefer((path) => path === STARTER);
  }
  prefer((path) => path === "main.py");
  prefer((path) => path.toLowerCase() === "main.py");
  prefer((path) => path === "__main__.py");
  prefer((path) => !NEVER_A_GAME.test(path));
  if (paths.length < 2) return paths;

  const { code, reached } = importGraph(files);
  prefer((path) => reached(path).some((each) => OPENS_A_WINDOW.test(code[each])));
  const used = new Set(paths.flatMap((path) => reached(path).slice(1)));
  prefer((path) => !used.has(path));
  prefer((path) => doesSomething(code[path]));
  prefer((path) => /^(main|__main__)$/i.test(stemOf(path)));
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const least = Math.min(...paths.map(depth));
  return paths.filter((path) => depth(path) === least);
}

/**
 * Tells whether another file could be the start, and is not just a part of the program.
 * @param {{ files: Files, entry: string }} project
 * @param {string} path
 */
export function canStart({ files, entry }, path) {
  if (path === entry || kindOf(path) !== "python" || NEVER_A_GAME.test(path)) return false;
  const isInPackage = path.includes("/") && path.replace(/[^/]*$/, "__init__.py") in files;
  const code = readCode(files[path]);
  if (isInPackage || !DOES_SOMETHING.test(code)) return false;
  return /^(while\b|if __name__)/m.test(code) || !importGraph(files).reached(entry).includes(path);
}

/**
 * Lists the Python files that a run may come to, with its entry file first.
 * @param {{ files: Files, entry: string }} project
 */
export function filesInUse({ files, entry }) {
  const { code, reached, runsAnyFile } = importGraph(files);
  if (!Object.hasOwn(code, entry)) return [];
  return runsAnyFile(entry) ? [...new Set([entry, ...Object.keys(code)])] : reached(entry);
}

/**
 * In `links`, each Python file has the files that each of its imports runs, by the import's
 * dotted name, and under "" those that it starts as programs.
 * @param {Files} files
 */
export function importGraph(files) {
  const all = pythonFiles(files);
  const code = Object.fromEntries(all.map((path) => [path, readCode(files[path])]));
  /** @type {Map<string, string[]>} The files, by the last part of their modules' names. */
  const modules = new Map();
  for (const path of all) {
    const name = baseName(moduleOf(path));
    modules.set(name, [...(modules.get(name) ?? []), path]);
  }
  const linksOf = (/** @type {string} */ path) => ({
    ...Object.fromEntries(importsIn(code[path]).map((name) => [name, runBy(name, path, modules)])),
    "": startedBy(code[path].toLowerCase(), all),
  });
  const links = Object.fromEntries(all.map((path) => [path, linksOf(path)]));
  const reached = (/** @type {string} */ first) => {
    const found = new Set([first]);
    // A set's loop also visits what is added to it, so this follows imports to any depth.
    for (const path of found) for (const next of Object.values(links[path]).flat()) found.add(next);
    return [...found];
  };
  const runsAnyFile = (/** @type {string} */ first) =>
    reached(first).some((path) => COMPUTES_IMPORTS.test(code[path]));
  return { code, links, reached, runsAnyFile };
}

/** @param {string} code */
export function doesSomething(code) {
  return DOES_SOMETHING.test(code);
}

/** @param {string} code */
export function importsIn(code) {
  const stated = code.replaceAll("\\\n", " ").replace(IMPORT_CALL, "\nimport $1\n");
  return [...stated.matchAll(IMPORT)].flatMap(([, from = "", names]) => {
    const start = from.replace(/[^.]$/, "$&.");
    return names.split(",").flatMap((each) => each.match(/[^\s(]+/)?.map((n) => start + n) ?? []);
  });
}

/**
 * Lists the files that one import runs. The sandbox finds a module in any capitals.
 * @param {string} dotted
 * @param {string} importer
 * @param {Map<string, string[]>} modules
 */
function runBy(dotted, importer, modules) {
  const parts = dotted.toLowerCase().split(".").filter(Boolean);
  return parts.flatMap((part, last) => {
    const name = `/${parts.slice(0, last + 1).join("/")}`;
    const alike = modules.get(part)?.filter((path) => moduleOf(path).endsWith(name)) ?? [];
    const near = alike.filter((path) =>
      `/${importer.toLowerCase()}`.startsWith(moduleOf(path).slice(0, 1 - name.length)),
    );
    // A game may add any of its folders to `sys.path`.
    return near.length ? near : alike.slice(0, 1);
  });
}

/**
 * Lists the files that some code starts as programs, as a menu starts its games.
 * @param {string} code in small letters
 * @param {string[]} all
 */
function startedBy(code, all) {
  const isNamed = (/** @type {string} */ name) =>
    [..." /\\\"'"].some((before) => [..."\"'"].some((end) => code.includes(before + name + end)));
  return STARTS_PROGRAMS.test(code) ? all.filter((p) => isNamed(baseName(p).toLowerCase())) : [];
}

/** @param {string} path */
function moduleOf(path) {
  return `/${path.toLowerCase()}`.replace(/(\/__init__)?\.pyw?$/, "");
}

/**
 * Returns the name of the app that a project is a copy of. It shows in its files, so it outlasts
 * a trip through a zip or a link.
 * @param {{ paths: string[] }} project
 */
export function appIn({ paths }) {
  return paths.flatMap((path) => path.match(/^recess\/(?!kit\/)(\w+)\/main\.py$/)?.[1] ?? []).at(0);
}
