// Adds a requirement's checks to the text of checks.py, and takes them out again.

const FOR_A_GAME = `    # Whatever lets time pass in the game needs "yield from".
    yield from game.start()
    game.did("Waited for a second")
    yield from game.wait(1)
    expect("Hello" in game.words(), "the screen to say Hello", "it does not")
`;
const FOR_A_PROGRAM = `    # This runs it to its end, and types these answers. It needs "yield from".
    printed = yield from game.finish("3", "4")
    expect(len(printed.lines) > 0, "it to print something", "it printed nothing")
`;
// From its decorator to the last line that is indented under its def.
const CHECK = /^@check\(\s*(["'])(.*?)\1[\s\S]*?^def .*(?:\n+(?:#.*\n+)*[ \t)].*)*\n*/gm;

/**
 * Adds an example for the teacher to change.
 * @param {string} source
 * @param {string} code
 * @param {boolean} isGame
 */
export function withCheck(source, code, isGame) {
  const text = source.trimEnd() || "from recess.checks import check, expect";
  let count = 1;
  while (text.includes(`def check_${count}(`)) count++;
  const body = isGame ? FOR_A_GAME : FOR_A_PROGRAM;
  return `${text}\n\n\n@check(${JSON.stringify(code)})\ndef check_${count}(game):\n${body}`;
}

/**
 * @param {string} source
 * @param {string} code
 */
export function withoutChecks(source, code) {
  let wasRemoved = false;
  return source.replace(CHECK, (check, _, own) => {
    // One that went on in a removed check's run now starts its own.
    const kept = wasRemoved ? check.replace(/,\s*continues\s*=\s*True/, "") : check;
    wasRemoved = own === code;
    return wasRemoved ? "" : kept;
  });
}
