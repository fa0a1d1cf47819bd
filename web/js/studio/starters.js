// The projects that a user can start from.

import { ProjectError } from "../projects/project.js";
import { utf8 } from "../projects/text.js";
import { fetchProject, findApp, findAssignment, readApp } from "./site.js";

/** @import { Workspace } from "./workspace.js" */

export const TEXT = `name = input("What is your name? ")
print("Hello,", name)

# Can you ask another question?
age = int(input("How old are you? "))
print("Next year you will be", age + 1)
`;

export const TURTLE = `import turtle

turtle.shape("turtle")
turtle.color("green")
turtle.pensize(5)

# Can you draw a triangle?
for side in range(4):
    turtle.forward(150)
    turtle.left(90)

turtle.done()
`;

export const PYGAME = `import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()

x = 400
y = 300

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

    # Move. Can you add up and down?
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        x -= 5
    if keys[pygame.K_RIGHT]:
        x += 5

    # Draw, and show what was drawn.
    screen.fill("midnightblue")
    pygame.draw.circle(screen, "gold", (x, y), 30)
    pygame.display.flip()
    clock.tick(60)
`;

export const PYGAME_ZERO = `import pgzrun

WIDTH = 800
HEIGHT = 600

player = Rect((370, 270), (60, 60))


def update():
    # Move. Can you add up and down?
    if keyboard.left:
        player.x -= 5
    if keyboard.right:
        player.x += 5


def draw():
    screen.fill("midnightblue")
    screen.draw.filled_rect(player, "gold")


pgzrun.go()
`;

/**
 * @param {Workspace} workspace
 * @param {string} code
 */
export async function startFromCode(workspace, code) {
  const files = { "main.py": utf8(code) };
  const author = await usualAuthor(workspace);
  const project = { title: "My game", author, entry: "main.py", files };
  workspace.open(await workspace.create(project, { isNew: true }));
}

/**
 * @param {Workspace} workspace
 * @param {string} name One of the site's apps or class games.
 */
export async function startFromApp(workspace, name) {
  const app = await findApp(name);
  if (!app?.isOffered)
    throw new ProjectError(`This site has no game called “${name.slice(0, 80)}” to edit.`);
  const details = { title: `My ${app.title}`, author: await usualAuthor(workspace) };
  const project = { ...(await readApp(app)), ...details };
  workspace.open(await workspace.create(project, { app: name, isNew: true }));
}

/** The ways to start an assignment, by the names that `?start=` takes. */
export const VERSIONS = { starter: "starter", bugs: "find the bugs", answer: "model answer" };

/**
 * @param {Workspace} workspace
 * @param {string} name
 * @param {string} version
 */
export async function startAssignment(workspace, name, version) {
  const assignment = await findAssignment(name);
  const url = Object.hasOwn(VERSIONS, version) && Reflect.get(assignment, version);
  if (!url) throw new ProjectError(`This site does not have that version of ${assignment.title}.`);
  const project = { ...(await fetchProject(url, name)), author: await usualAuthor(workspace) };
  const more = version === "starter" ? {} : { start: version };
  workspace.open(await workspace.create(project, { ...more, isNew: true }));
}

/**
 * The last name that was typed here. A project from a file or a link has somebody else's.
 * @param {Workspace} workspace
 */
export async function usualAuthor(workspace) {
  return (await workspace.list()).find(({ isSignedHere }) => isSignedHere)?.author ?? "";
}
