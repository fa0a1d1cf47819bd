import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, zipSync } from "fflate";
import { Art } from "../../web/js/projects/art.js";
import { asKind, readLink, writeLink } from "../../web/js/projects/link.js";
import { ProjectError } from "../../web/js/projects/project.js";
import { readText } from "../../web/js/projects/text.js";
import { dice, filesOf, noise, raw } from "./helpers.js";
import { checksum } from "../../web/js/support/bytes.js";

const POP = noise(90_000);
const svg = (size) => `<svg width="${size}" height="${size}"><circle r="5"/></svg>`;

/** The art of one release of a site. */
function release(pieces, sides = {}) {
  const files = filesOf(pieces);
  const index = Object.entries(files).map(([name, bytes]) => [`app/${name}`, [bytes.length, ...(sides[name] ?? [])]]);
  const url = (bytes) => URL.createObjectURL(new Blob([bytes]));
  return new Art({ "art.json": url(JSON.stringify(Object.fromEntries(index))), "art-app.zip": url(zipSync(files)) });
}

const art = release({ "pop.ogg": POP, "hero.svg": svg(20) }, { "hero.svg": [20, 20] });
const files = filesOf({ "game.py": "a = 'é'\r\n", "my pop.ogg": POP, "me.svg": svg(20), "mine.png": noise(50), "empty.py": "" });
const project = { title: "Café ☕", author: "Player 1", entry: "game.py", files };
const refuses = (fragment, words) =>
  assert.rejects(readLink(fragment, art), (error) => error instanceof ProjectError && words.test(error.message));

function forged(header, body = "") {
  const packed = deflateSync(raw(`${JSON.stringify({ title: "", author: "", entry: "a.py", ...header })}\n${body}`));
  return `#play.1.${Buffer.from(packed).toString("base64url")}.${checksum(packed).toString(16).padStart(8, "0")}`;
}

test("a link carries the project, and names the site's own art", async () => {
  const extra = filesOf({ "screenshot.png": noise(99_000), ".env": "secret" });
  const fragment = await writeLink({ ...project, files: { ...files, ...extra } }, art);
  assert.match(fragment, /^#[\w.-]{100,500}$/);
  const { notes, ...rest } = await readLink(fragment, art);
  assert.deepEqual(rest, { project, gone: [] });
  assert.deepEqual((await readLink(`${fragment}).`, art)).project, project);
});

test("a link of either kind keeps the assignment, the page of its brief and the file on show", async () => {
  const work = { ...project, assignment: "shooter" };
  const fragment = await writeLink(work, art, { page: 3, file: "empty.py", keptIn: "private.zip" });
  for (const kind of ["play", "code"]) {
    const notes = { link: fragment.slice(-8), page: 3, file: "empty.py" };
    assert.deepEqual(await readLink(asKind(kind, fragment), art), { project: work, notes, gone: [] });
  }
  await refuses(asKind("code", fragment).slice(0, -9), /cut short/);
  const odd = await readLink(forged({ assignment: {}, page: "3", file: 7, files: [{ path: "a.py", size: 0 }] }), art);
  assert.deepEqual([odd.project.assignment, odd.notes.page, odd.notes.file], [undefined, undefined, undefined]);
});

test("code in an unknown encoding gets no link, and a released link reads as it did for its author", async () => {
  await assert.rejects(writeLink({ ...project, files: { "game.py": raw("'\xe9'") } }, art), /game\.py.*which encoding/);
  const released = await readLink(forged({ files: [{ path: "a.py", size: 4 }] }, "'\xe9\x80'"), art);
  assert.equal(readText(released.project.files["a.py"]), "'é€'");
});

test("a project that is too big gets no link", async () => {
  for (const big of [noise(120_000, 2), new Uint8Array(2_100_000)]) {
    assert.equal(await writeLink({ ...project, files: { ...files, "big.ogg": big } }, art), null);
  }
});

test("a link that is cut short anywhere says so, and one that is altered is never believed", async () => {
  const fragment = await writeLink(project, art);
  for (let end = 2; end < fragment.length; end++) await refuses(fragment.slice(0, end), /cut short/);
  const roll = dice(3);
  for (let round = 0; round < 50; round++) {
    const at = 8 + roll(fragment.length - 20);
    await refuses(fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1), /damaged/);
  }
  await refuses(fragment.replace(".1.", ".2."), /newer Recess/);
});

test("a link that was made by hand is held to the same limits", async () => {
  const main = { path: "a.py", size: 1 };
  assert.equal((await readLink(forged({ files: [main] }, "x"), art)).project.title, "A game");
  for (const file of [
    { path: "../b", size: 0 },
    { path: "b", size: -1 },
    { path: "b", size: 5 },
    { path: "b.png", art: "app/b.png", width: 1e6 },
  ]) {
    await refuses(forged({ files: [main, file] }, "x"), /damaged/);
  }
  await refuses(forged({ files: [{ path: "a.py", size: 3e6 }] }, "x".repeat(3e6)), /damaged/);
  const copies = Array.from({ length: 1200 }, (_, n) => ({ path: `${n}.ogg`, art: "app/pop.ogg" }));
  await refuses(forged({ files: [main, ...copies] }, "x"), /can hold 100 MB/);
});

test("in a later release, redrawn art keeps its size and lost art gets a stand-in", async () => {
  const later = release({ "hero.svg": svg(40) }, { "hero.svg": [40, 40] });
  const { project: { files: now }, gone } = await readLink(await writeLink(project, art), later);
  assert.deepEqual(gone, ["my pop.ogg"]);
  assert.equal(readText(now["my pop.ogg"].slice(8, 12)), "WAVE");
  assert.match(readText(now["me.svg"]), /viewBox="0 0 20 20"><g transform="scale\(0.5 0.5\)"><circle/);
});
