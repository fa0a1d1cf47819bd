// Lists the files that a user picks or drops, with the folders that they are in.

import { bytesOf } from "../support/bytes.js";
import { isToolsFolder, listedFolder, worthListing } from "./clutter.js";
import { checkCount, MAX_LISTED } from "./project.js";

/** @import { Source } from "./read.js" */

/**
 * @param {File} file
 * @param {string} path
 * @returns {Source & { file: File }}
 */
export function fromFile(file, path = file.webkitRelativePath || file.name) {
  return { path, size: file.size, read: () => bytesOf(file), file };
}

/**
 * Call it during the drop event, after which the browser empties the list.
 * @param {DataTransfer} transfer
 */
export async function fromDrop(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {ReturnType<typeof fromFile>[]} */
  const sources = [];
  for (const { entry, file } of dropped) {
    const folder = /** @type {FileSystemDirectoryEntry | null} */ (entry);
    if (folder?.isDirectory) await walk(folder, sources);
    else if (file) sources.push(fromFile(file));
  }
  return sources;
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {Source[]} sources
 */
async function walk(folder, sources) {
  // Safari unzips what it downloads, and the studio still wants that project's history.
  if (isToolsFolder(folder.name) && folder.name !== ".recess") return;
  const entries = await list(folder);
  if (!entries.length) sources.push(listedFolder(folder.fullPath.slice(1)));
  for (const entry of worthListing(entries)) {
    if (entry.isDirectory) {
      await walk(/** @type {FileSystemDirectoryEntry} */ (entry), sources);
    } else {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      checkCount(sources.push(fromFile(file, entry.fullPath.slice(1))), MAX_LISTED);
    }
  }
}

/** @param {FileSystemDirectoryEntry} folder */
async function list(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // The browser gives a hundred at a time.
  for (;;) {
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return entries;
    checkCount(entries.push(...more), MAX_LISTED);
  }
}
