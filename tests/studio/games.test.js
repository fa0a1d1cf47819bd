import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesZip } from "../../web/js/marking/games.js";
import { listZip } from "../../web/js/projects/zip.js";
import { filesOf } from "./helpers.js";

test("published games never share an address, nor take the site's own", async () => {
  const files = filesOf({ "main.py": "import pygame" });
  const authors = ["Zoë", "zoe!", "", ""];
  const projects = authors.map((author) => ({ title: "Shooter", author, entry: "main.py", files }));
  assert.deepEqual(
    (await listZip(await gamesZip(projects))).map(({ path }) => path),
    ["Shooter by Zoë.zip", "Shooter by zoe! 2.zip", "Shooter 1.zip", "Shooter 2.zip"],
  );
});
