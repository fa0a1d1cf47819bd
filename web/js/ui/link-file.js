// A link as a small file, for the places that take a file but not a long link.

import { zipName } from "../projects/zip.js";
import { download } from "./download.js";

/**
 * Saves a page that goes straight to a link.
 * @param {string} link
 * @param {string} title
 */
export function saveLink(link, title) {
  const page = document.implementation.createHTMLDocument(title);
  const make = (/** @type {string} */ tag, /** @type {object} */ fields) =>
    Object.assign(page.createElement(tag), fields);
  page.head.append(make("meta", { httpEquiv: "refresh", content: `0; url=${link}` }));
  page.body.append(make("a", { href: link, textContent: `Open ${title}` }));
  // The byte order mark tells a browser that the file is UTF-8.
  const text = `\ufeff<!doctype html>${page.documentElement.outerHTML}`;
  const name = zipName({ title, author: "" }).replace(/zip$/, "html");
  download(new Blob([text], { type: "text/html" }), name);
}
