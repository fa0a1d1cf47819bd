// The studio's page. With a link to play, it is the page of a shared game instead.

import { config, isCodeLink } from "./studio/site.js";
import { startStudio } from "./studio/studio.js";
import { field, part } from "./ui/dom.js";
import { guarded } from "./ui/notices.js";

// A link that is pasted over this page's address changes only the fragment.
addEventListener("hashchange", () => location.reload());

// By default the studio knows of no answer, unless its address asks for one.
const version = new URLSearchParams(location.search).get("start");
const lists = new Map(Object.entries(config.onRequest));
config.assignments = lists.get(version ?? "") ?? config.assignments;

part("save-link").onclick = guarded(async () => {
  const { saveLink } = await import("./ui/link-file.js");
  saveLink(field("link").value, field("title").value);
});

const start = async () =>
  location.hash.length > 1 && !isCodeLink
    ? (await import("./studio/sharing/link-page.js")).startShared()
    : startStudio();
start().catch((error) => Reflect.get(window, "recessFault")(String(error)));
