// What a teacher's assignment can start from: an example, one of their projects, or one of ours.

import { readAbout } from "../../assignments/about.js";
import { unpack, withNewKey, writeAbout } from "../../assignments/copies.js";
import { ABOUT, ANSWER, BRIEF, STARTER, within } from "../../projects/assignment.js";
import { fetchBytes } from "../../projects/download.js";
import { kindOf, MANIFEST, ProjectError, SCREENSHOT } from "../../projects/project.js";
import { readText, utf8 } from "../../projects/text.js";
import { isSame } from "../../support/bytes.js";
import { fetchProject } from "../site.js";
import { inPlainWords } from "./sentence.js";

/** @import { Assignment } from "../../checks/check.js" */
/** @import { Files, Project } from "../../projects/project.js" */
/** @import { Workspace } from "../workspace.js" */

const GAME = `import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()

player = pygame.Rect(370, 270, 60, 60)

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

    # Move.

    # Draw.
    screen.fill("midnightblue")
    pygame.draw.rect(screen, "gold", player)
    pygame.display.flip()
    clock.tick(60)
`;
const MOVING = `keys = pygame.key.get_pressed()
if keys[pygame.K_LEFT]:
    player.x -= 5
`;
export const OPENING = "Say here what students will make.";
const TEXT = "# Write your program here.\n";
const TURTLE = "import turtle\n\n# Draw here.\n";

/** @typedef {{ starter: string, answer: string, step: string, sentence: string }} Example */
/** @type {Record<string, Example>} */
export const EXAMPLES = {
  "A game": {
    starter: GAME,
    answer: GAME.replace("    # Move.\n", `$&${MOVING.replace(/^(?=.)/gm, "    ")}`),
    step: `Move left\n\nUnder \`# Move.\`, ask which keys are down.\n\n\`\`\`python\n${MOVING}\`\`\`\n\n> **Hint:** x gets smaller towards the left.`,
    sentence: "Holding [Left] moves [player] [left]",
  },
  "A program that prints": {
    starter: TEXT,
    answer: 'a = int(input("First number? "))\nb = int(input("Second number? "))\nprint(a + b)\n',
    step: "Add them up\n\nAsk for two numbers, and print their sum.\n\n> **Hint:** `int()` turns text into a number.",
    sentence: "Given [3] and [4], it prints [7]",
  },
  "A turtle drawing": {
    starter: TURTLE,
    answer:
      "import turtle\n\nfor side in range(4):\n    turtle.forward(100)\n    turtle.left(90)\n",
    step: "A square\n\nDraw a square with sides of 100, turning left at each corner.\n\n> **Hint:** A corner is 90 degrees.",
    sentence: "It draws what the answer draws",
  },
};

/**
 * Opens a new assignment, or the one that was started before and not touched.
 * @param {Workspace} workspace
 */
export async function startDraft(workspace) {
  const isUntouched = await workspace.resume(({ isNew, entry }) => !!isNew && entry === ANSWER);
  if (isUntouched) return;
  const project = { title: "My assignment", author: "", entry: ANSWER };
  const files = withNewKey(fromExample(EXAMPLES["A game"]));
  workspace.open(await workspace.create({ ...project, files }, { isNew: true }));
}

/** @param {Example} example */
export function fromExample({ starter, answer, step, sentence }) {
  const text = inPlainWords(sentence);
  const about = { requirements: { R1: { step: 1, text, points: 1 } }, checks: { R1: [sentence] } };
  return folder("My assignment", about, step, { [STARTER]: utf8(starter), [ANSWER]: utf8(answer) });
}

/**
 * Its code becomes the answer. Its pictures and sounds are for the students too.
 * @param {Project} project
 */
export function fromProject({ title, entry, files }) {
  const { [entry]: main, [MANIFEST]: _, [SCREENSHOT]: __, ...others } = files;
  if (entry.includes("/") || others["main.py"])
    throw new ProjectError(
      "An answer starts with main.py, at its top. Make that its main file first.",
    );
  const placed = Object.entries({ ...others, "main.py": main }).map(([path, bytes]) => {
    const isForAll = ["picture", "sound", "font"].includes(kindOf(path));
    return [`${isForAll ? "starter" : "answer"}/${path}`, bytes];
  });
  const code = readText(main);
  const starter = /\bturtle\b/.test(code) ? TURTLE : /\bpygame\b/.test(code) ? GAME : TEXT;
  const projects = { ...Object.fromEntries(placed), [STARTER]: utf8(starter) };
  return folder(title, { requirements: {} }, "The first thing to do\n\nSay what to add.", projects);
}

/**
 * The answer is in the copy if this site lets a teacher read it.
 * @param {Assignment} assignment
 */
export async function fromAssignment({ source, starter, answer, title }) {
  const read = async (/** @type {string | null} */ url) => {
    const { [MANIFEST]: _, ...files } = url ? (await fetchProject(url, title)).files : {};
    return files;
  };
  const [rest, first, last] = await Promise.all([
    fetchBytes(source ?? "").then(unpack),
    read(starter),
    read(answer),
  ]);
  const changed = Object.entries(last).filter(
    ([path, bytes]) => path === "main.py" || !isSame(bytes, first[path]),
  );
  const { order, ...about } = readAbout(rest);
  return {
    ...rest,
    [ABOUT]: writeAbout(about),
    ...within(first, "starter"),
    ...within(Object.fromEntries(changed), "answer"),
  };
}

/**
 * @param {string} title
 * @param {Pick<import("../../assignments/about.js").About, "requirements" | "checks">} about
 * @param {string} step
 * @param {Files} projects
 */
function folder(title, about, step, projects) {
  return {
    [ABOUT]: writeAbout({ format: 1, title, summary: "", ...about }),
    [BRIEF]: utf8(`${OPENING}\n\n## Step 1: ${step}\n`),
    ...projects,
  };
}
