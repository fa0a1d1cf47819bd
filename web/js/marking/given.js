// The code that an assignment gives to every student.

import { fetchBytes } from "../projects/download.js";
import { readZip } from "../projects/read.js";

/** @param {import("./model/records.js").Assignment} assignment */
export function briefsCode({ brief }) {
  const page = new DOMParser().parseFromString(brief.map(({ html }) => html).join(""), "text/html");
  return [...page.querySelectorAll("code")].map(({ textContent }) => textContent ?? "");
}

/** @param {string} url a project's zip */
export async function filesAt(url) {
  return (await readZip(new Blob([await fetchBytes(url)]), "")).files;
}
