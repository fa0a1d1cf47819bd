// Finds the file that starts a project, and the files that it leads to.

import { baseName, kindOf, stemOf } from "./project.js";
import { readCode } from "./text.js";

/** @import { Files } from "./project.js" */

const NEVER_A_GAME =
  /^(ignore|ATTIC|venv|build|dist)\/|(^|\/)(\.[^/]*|setup|conftest|__init__|test_[^/]*|[^/]*_test)\.pyw?$/;
const OPENS_A_WINDOW = /set_mode\s*\(|\bWindow\s*\(|pgzrun|^def (draw|update)\s*\(/m;
const DOES_SOMETHING = /^(while|for|if|try|with)\b|^[\w.]+\(|^def (draw|update)\s*\(/m;
const IMPORT = /(?:^|[:;])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*|[^;\n]*)/gm;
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
  prefer((path) => path === "main.py");
  prefer((path) => path.toLowerCase() === "main.py");
  prefer((path) => path === "__main__.py");
  prefer((path) => !NEVER_A_GAME.test(path));
  if (paths.length < 2) return paths;

  const { code, reached } = importGraph(files);
  prefer((path) => reached(path).some((each) => OPENS_A_WINDOW.test(code[each])));
  const used = new Set(paths.flatMap((path) => reached(path).slice(1)));
  prefer((path) => !used.has(path));
  prefer((path) => DOES_SOMETHING.test(code[path]));
  prefer((path) => /^(main|__main__)$/i.test(stemOf(path)));
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const least = Math.min(...paths.map(depth));
  return paths.filter((path) => depth(path) === least);
}

/**
 * Lists the Python files that a run may come to, with its entry file first.
 * @param {{ files: Files, entry: string }} project
 */
export function filesInUse({ files, entry }) {
  const { code, reached } = importGraph(files);
  const used = Object.hasOwn(code, entry) ? reached(entry) : [];
  const mayRunAny = used.some((path) => COMPUTES_IMPORTS.test(code[path]));
  return mayRunAny ? [...new Set([entry, ...Object.keys(code)])] : used;
}

/** @param {Files} files */
function importGraph(files) {
  const all = pythonFiles(files);
  const code = Object.fromEntries(all.map((path) => [path, readCode(files[path])]));
  const modules = new Map(all.map((path) => [moduleOf(path), path]));
  /** @type {Map<string, string[]>} */
  const leads = new Map();
  const leadsOf = (/** @type {string} */ path) =>
    leads.get(path) ?? [
      ...importedBy(path, code[path], modules),
      ...startedBy(code[path].toLowerCase(), all),
    ];
  const reached = (/** @type {string} */ first) => {
    const found = new Set([first]);
    // A set's loop also visits what is added to it, so this follows imports to any depth.
    for (const path of found) {
      leads.set(path, leadsOf(path));
      for (const next of leadsOf(path)) found.add(next);
    }
    return [...found];
  };
  return { code, reached };
}

/**
 * @param {string} path
 * @param {string} code
 * @param {Map<string, string>} modules
 */
function importedBy(path, code, modules) {
  const wanted = [...code.matchAll(IMPORT)].flatMap(([, from = "", names]) =>
    names.split(",").flatMap((name) => {
      const dotted = `${from}.${name.match(/[^\s(]+/)?.[0] ?? ""}`;
      const parts = dotted.toLowerCase().split(".").filter(Boolean);
      return parts.map((_, last) => `/${parts.slice(0, last + 1).join("/")}`);
    }),
  );
  const folder = `/${path.toLowerCase()}`.replace(/\/[^/]*$/, "");
  return [...new Set(wanted)].flatMap(
    (module) =>
      modules.get(folder + module) ??
      modules.get(module) ??
      // A game may add any of its folders to `sys.path`.
      [...modules].flatMap(([other, file]) => (other.endsWith(module) ? file : [])),
  );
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
