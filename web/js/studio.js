// The studio's page. With a fragment, it is the page of a shared game instead.

import { startStudio } from "./studio/studio.js";

// A link that is pasted over this page's address changes only the fragment.
addEventListener("hashchange", () => location.reload());

const start = async () =>
  location.hash.length > 1
    ? (await import("./studio/shared/link-page.js")).startShared()
    : startStudio();
start().catch((error) => Reflect.get(window, "recessFault")(String(error)));
