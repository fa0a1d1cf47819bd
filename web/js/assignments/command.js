// The reader as a Node program, which recess_web/assignments/folder.py runs. It prints JSON.

import { ProjectError } from "../projects/project.js";
import { readAssignment } from "./read.js";

// By this way, because the pages' types know nothing of Node.
const { process } = /** @type {any} */ (globalThis);
const fs = process.getBuiltinModule("fs");

/** @param {{ folder: string, paths: string[], published: string }} request */
function read({ folder, paths, published }) {
  const files = Object.fromEntries(
    paths.map((path) => [path, fs.readFileSync(`${folder}/${path}`)]),
  );
  try {
    return readAssignment(files, (path) => `${published}/${encodeURI(path)}`);
  } catch (error) {
    if (error instanceof ProjectError) return { error: error.message };
    throw error;
  }
}

process.stdout.write(JSON.stringify(read(JSON.parse(process.argv[2]))));
