// Fetches a file of this site that a project needs.

import { bytesOf } from "../support/bytes.js";
import { ProjectError } from "./project.js";

/** @param {string} url */
export async function fetchBytes(url) {
  try {
    const response = await fetch(url);
    if (response.ok) return await bytesOf(response);
  } catch {}
  throw new ProjectError("A part of this site did not load. Check the connection and try again.");
}
