// Tells whether two names, or two platforms' records, are one person.

/** @typedef {{ name: string, ids: Record<string, string>, aliases?: string[] }} Named */

/**
 * Returns the one student who is that person: by an ID, or else by name where no ID differs.
 * @template {Named} Student
 * @param {Student[]} students
 * @param {Named} person
 */
export function findStudent(students, person) {
  const agreements = (/** @type {Named} */ { ids }) =>
    Object.entries(person.ids).flatMap(([key, id]) =>
      ids[key] ? ids[key].toLowerCase() === id.toLowerCase() : [],
    );
  const known = students.find((each) => agreements(each).includes(true));
  if (known) return known;
  const open = students.filter((each) => !agreements(each).length);
  const theirs = namesOf(person);
  // A list may have a middle name that the student leaves out.
  for (const isAlike of [isSameName, isShortFor]) {
    const alike = open.filter((each) =>
      namesOf(each).some((one) =>
        theirs.some((other) => isAlike(one, other) || isAlike(other, one)),
      ),
    );
    if (alike.length) return alike.length === 1 ? alike[0] : undefined;
  }
}

/**
 * Moodle numbers the students afresh for each assignment.
 * @param {string} assignment
 */
export const moodleKey = (assignment) => `moodle ${assignment}`;

/**
 * Splits a name, without its capitals, accents and apostrophes.
 * @param {string} name
 */
export function wordsIn(name) {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return [...(plain.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [])];
}

/** @type {Map<string, string[]>} A class's names are each compared with all the others. */
const split = new Map();

/** @param {Named} person */
function namesOf({ name, aliases = [] }) {
  return [name, ...aliases].flatMap((each) => {
    const words = split.get(each) ?? wordsIn(each);
    split.set(each, words);
    return words.length ? [words] : [];
  });
}

/**
 * "Ana Lee" is "Lee, Ana", and Canvas's "leeana".
 * @param {string[]} one
 * @param {string[]} other
 */
function isSameName(one, other) {
  const whole = other.join("");
  const turned = (/** @type {number} */ at) => [...one.slice(at), ...one.slice(0, at)].join("");
  return whole.length === one.join("").length && one.some((_, at) => turned(at) === whole);
}

/**
 * @param {string[]} short
 * @param {string[]} full
 */
function isShortFor(short, full) {
  const isName = new Set(short).size > 1 && !/\d/.test(full.join(""));
  return isName && short.every((word) => full.includes(word));
}
