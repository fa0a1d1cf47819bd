// A project as a file: a zip of its folder.

import {
  BlobReader,
  BlobWriter,
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { zipSync } from "fflate";
import { listedFolder } from "./clutter.js";
import { writeManifest } from "./manifest.js";
import { checkCount, MANIFEST, MAX_LISTED, ProjectError } from "./project.js";

/** @import { Bytes, Project } from "./project.js" */
/** @import { Source } from "./read.js" */

const [FILE_TYPE, LINK] = [0o170000, 0o120000];
const DAMAGED = "It is not a whole zip file. Try downloading or saving it again.";

configure({ useWebWorkers: false });

/**
 * Lists a zip's files without unpacking any. Reading one checks its size and its checksum.
 * @param {Blob} zip
 * @returns {Promise<Source[]>}
 */
export async function listZip(zip, most = MAX_LISTED) {
  const reader = new ZipReader(new BlobReader(zip), { checkCrc32: true });
  const sources = [];
  try {
    // Paths are checked where they are read, for zips and folders alike.
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
      checkCount(sources.length + 1, most);
      if (entry.encrypted) throw new ProjectError("It has a password. Zip it again without one.");
      if (entry.directory || entry.filename.endsWith("\\")) {
        sources.push(listedFolder(entry.filename));
        continue;
      }
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
      const read = async () =>
        /** @type {Bytes} */ (await entry.getData(new Uint8ArrayWriter()).catch(refuse));
      sources.push({ path: entry.filename, size: entry.uncompressedSize, read, isLink });
    }
  } catch (error) {
    refuse(error);
  }
  return sources;
}

/** @param {Project} project */
export async function writeZip(project) {
  /** @type {Project["files"]} */
  const files = { ...project.files, [MANIFEST]: writeManifest(project, project.files[MANIFEST]) };
  const zip = startZip({ dataDescriptor: false });
  for (const path of Object.keys(files).sort()) await zip.add(path, files[path]);
  return zip.close();
}

/**
 * Starts a zip that takes a file at a time, so that they need not all be in memory.
 * @param {{ type?: string, level?: number, dataDescriptor?: boolean }} [options]
 */
export function startZip({ type = "application/zip", ...options } = {}) {
  const writer = new ZipWriter(new BlobWriter(type), options);
  /** @type {(path: string, content: Bytes | Blob) => Promise<unknown>} */
  const add = (path, content) =>
    writer.add(
      path,
      content instanceof Blob ? new BlobReader(content) : new Uint8ArrayReader(content),
    );
  return { add, close: () => writer.close() };
}

/**
 * Zips files to go inside another file. The same files always give the same bytes.
 * @param {Project["files"]} files
 * @param {0 | 6} [level]
 */
export function pack(files, level = 6) {
  return /** @type {Bytes} */ (zipSync(files, { level, mtime: "2000-01-02T00:00" }));
}

/**
 * Names the file after the project and its author, in a way that any system accepts.
 * @param {{ title: string, author: string }} details
 */
export function zipName({ title, author }) {
  return `${fileName(author ? `${title} by ${author}` : title) || "My game"}.zip`;
}

/** @param {string} words */
export function fileName(words) {
  return words.replace(/[<>:"/\\|?*\s]+/g, " ").replace(/^[. ]+|[. ]+$/g, "");
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function refuse(error) {
  throw error instanceof ProjectError ? error : new ProjectError(DAMAGED, { cause: error });
}
