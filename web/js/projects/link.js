// A project as the fragment of a link, which a browser never sends. docs/formats.md has the format.

import { deflateSync, inflateSync } from "fflate";
import { bytesOf, checksum, fromBase64, toBase64 } from "../support/bytes.js";
import {
  checkCount,
  checkLimits,
  cleanPath,
  FOLDER_KEEPER,
  kindOf,
  MANIFEST,
  MAX_BYTES,
  MB,
  oneLine,
  ProjectError,
  SCREENSHOT,
  sizesOf,
} from "./project.js";
import { toUtf8, unreadableLine, utf8 } from "./text.js";

/** @import { Art, Reference } from "./art.js" */
/** @import { Bytes, Project } from "./project.js" */
/** @typedef {{ path: string } & ({ size: number } | Reference)} Listed */

const VERSION = 1;
/** Room for a changed copy of any of the site's apps, with its kit. Chrome takes two million. */
export const MAX_LINK = 150_000;
const MAX_UNPACKED = 2 * MB;
const MAX_SIDE = 4096;
const MAX_PIXELS = 100_000_000;
// Anything may follow, because a link at the end of a sentence picks up the full stop.
const FRAGMENT = /^#?(?:play|code)\.(\d+)\.([\w-]*)\.([0-9a-f]{8})/;
const CUT_SHORT = "This link was cut short. Ask for the whole link again, or for the game's file.";
const DAMAGED = "This link is damaged. Ask for the link again, or for the game's file.";

/**
 * Returns the fragment, with its `#`, or null if the project is too big for one.
 * @param {Project} project
 * @param {Pick<Art, "recognise">} art
 * @param {{ page?: number, file?: string }} [notes] The page of the brief and the file on show.
 */
export async function writeLink({ title, author, entry, assignment, files }, art, notes = {}) {
  const { page, file } = notes;
  const isLeftOut = (/** @type {string} */ path) =>
    [SCREENSHOT, MANIFEST].includes(path) || /(^|\/)\./.test(path.replace(FOLDER_KEEPER, ""));
  const paths = Object.keys(files).filter((path) => !isLeftOut(path));
  const unread = paths.find((path) => kindOf(path) === "python" && unreadableLine(files[path]));
  if (unread) throw new ProjectError(`First open ${unread}, and say which encoding it is in.`);
  const media = paths.filter((path) => ["picture", "sound", "font"].includes(kindOf(path)));
  const ours = media.length
    ? await art.recognise(Object.fromEntries(media.map((path) => [path, files[path]])))
    : new Map();
  const listed = paths.map((path) => ({
    path,
    ...(ours.get(path) ?? { size: files[path].length }),
  }));
  const header = utf8(
    `${JSON.stringify({ title, author, entry, assignment, page, file, files: listed })}\n`,
  );
  const body = new Blob([
    header,
    ...paths.flatMap((path) => (ours.has(path) ? [] : [files[path]])),
  ]);
  if (body.size > MAX_UNPACKED) return null;
  const packed = deflateSync(await bytesOf(body), { level: 9 });
  const fragment = `#play.${VERSION}.${toBase64(packed)}.${hex(checksum(packed))}`;
  return fragment.length > MAX_LINK ? null : fragment;
}

/**
 * The same project opens as a game or in the studio, by its fragment's first word.
 * @param {"play" | "code"} kind
 * @param {string} fragment
 */
export function asKind(kind, fragment) {
  return fragment.replace(/^#\w+/, `#${kind}`);
}

/**
 * Returns the project, the studio's notes on it, and the paths of any art that the site no longer has.
 * @param {string} fragment
 * @param {Pick<Art, "resolve">} art
 */
export async function readLink(fragment, art) {
  const { listed, body, notes, ...details } = unpack(fragment);
  const [files, gone] = [new Map(), /** @type {string[]} */ ([])];
  let [offset, total] = [0, 0];
  for (const file of listed) {
    if ("size" in file) {
      const bytes = body.slice(offset, offset + file.size);
      // Only links of releases that showed such code as Windows-1252 can hold it.
      const isLegacy = kindOf(file.path) === "python" && unreadableLine(bytes);
      files.set(file.path, isLegacy ? toUtf8(bytes, "windows-1252") : bytes);
      offset += file.size;
    } else {
      const { bytes, isGone } = await art.resolve(file);
      files.set(file.path, bytes);
      if (isGone) gone.push(file.path);
    }
    total += files.get(file.path).length;
    if (total > MAX_BYTES) checkLimits(sizesOf(files));
  }
  if (offset !== body.length || !files.has(details.entry)) throw new ProjectError(DAMAGED);
  /** @type {Project} */
  const project = { ...details, files: Object.fromEntries(files) };
  return { project, notes, gone };
}

/** @param {string} fragment */
function unpack(fragment) {
  if (Number(fragment.match(/^#?(?:play|code)\.(\d+)\./)?.[1]) > VERSION) {
    throw new ProjectError("This link was made by a newer Recess. Reload the page and try again.");
  }
  if (fragment.length > 2 * MAX_LINK) throw new ProjectError("This link is too long to be a game.");
  const [, , data, sum] = fragment.match(FRAGMENT) ?? [];
  if (!sum)
    throw new ProjectError(/^#?\w+\.\d+\.[\w-]*[^\w.-]/.test(fragment) ? DAMAGED : CUT_SHORT);
  try {
    const packed = fromBase64(data);
    if (hex(checksum(packed)) !== sum) throw new Error("wrong checksum");
    const bytes = inflateSync(packed, { out: new Uint8Array(MAX_UNPACKED + 1) });
    if (bytes.length > MAX_UNPACKED) throw new Error("too large");
    const end = bytes.indexOf(0x0a);
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return {
      title: oneLine(header.title) || "A game",
      author: oneLine(header.author),
      entry: cleanPath(header.entry),
      ...(typeof header.assignment === "string" && { assignment: oneLine(header.assignment) }),
      notes: {
        link: sum,
        page: Number.isInteger(header.page) ? Number(header.page) : undefined,
        file: typeof header.file === "string" ? String(header.file) : undefined,
      },
      listed: checkListing(header.files),
      body: /** @type {Bytes} */ (bytes.subarray(end + 1)),
    };
  } catch (error) {
    throw new ProjectError(DAMAGED, { cause: error });
  }
}

/**
 * @param {any[]} files
 * @returns {Listed[]}
 */
function checkListing(files) {
  checkCount(files.length);
  const whole = (/** @type {number} */ value, /** @type {number} */ least, most = MAX_SIDE) => {
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error("out of range");
  };
  let pixels = 0;
  return files.map(({ path, size, art, width = 1, height = 1 }) => {
    if (path === MANIFEST) throw new Error("a link has its details in its header");
    if (typeof art !== "string")
      return { path: cleanPath(path), size: whole(size, 0, MAX_UNPACKED) };
    pixels = whole(pixels + whole(width, 1) * whole(height, 1), 0, MAX_PIXELS);
    return { path: cleanPath(path), art, width, height };
  });
}

/** @param {number} number */
function hex(number) {
  return number.toString(16).padStart(8, "0");
}
