// What marking stores. A class has students, a student has versions of their work, and marks
// belong to a class and an assignment. Times are in milliseconds since 1970.

/** @import { Result } from "../../checks/results.js" */
/** @import { Project } from "../../projects/project.js" */

/**
 * @typedef {import("../../checks/check.js").Assignment} Assignment
 *
 * @typedef {object} Class
 * @property {string} id
 * @property {string} origin the same in each copy of it, on any machine
 * @property {string} name
 * @property {Record<string, Rubric>} rubrics by assignment
 * @property {Record<string, LeftOut[]>} leftOut by assignment
 * @property {Record<string, any>} sheets a platform's own sheet to fill in, by assignment, as JSON
 * @property {number} changed when the teacher last changed anything in it
 * @property {number[]} saves the value of `changed` in each file that it was saved to
 * @property {number} removed when, or 0
 *
 * @typedef {{ path: string, reason: string }} LeftOut A file that belongs to no row.
 *
 * @typedef {object} Rubric
 * @property {Record<string, number>} points where they differ from the assignment's, by code
 * @property {{ code: string, text: string, points: number, isExtra: boolean }[]} lines the teacher's own
 * @property {Comment[]} comments
 * @property {{ due: number | null, percent: number, per: "hour" | "day" }} late
 *
 * @typedef {{ id: string, text: string, points: number }} Comment Its points are added.
 *
 * @typedef {object} Person
 * @property {string} name
 * @property {string} platform such as "Canvas", or ""
 * @property {Record<string, string>} ids Any one of them tells this student from every other.
 * @property {Record<string, string>} [details] What else a platform says, such as a section.
 *
 * @typedef {object} Enrolment
 * @property {string} id
 * @property {string} classId
 * @property {string[]} aliases the names under which their work has come
 * @property {boolean} isListed whether the class list has them
 * @property {Record<string, number | null>} [times] when the list says they handed in, by assignment
 * @property {Record<string, Work>} work by assignment
 * @typedef {Person & Enrolment} Student
 *
 * @typedef {object} Work What the teacher gave. Each `version` is the one that it was given to.
 * @property {Record<string, { share: number, version: string }>} marks 0 to 1, by code
 * @property {Note[]} notes
 * @property {{ text: string, version: string }} comment to this student alone
 * @property {boolean} isExcused from the late penalty
 * @property {boolean} isChosen to be published
 *
 * @typedef {object} Note A comment of the rubric's, given to a student.
 * @property {string} comment its id
 * @property {string} version
 * @property {{ file: string, line: number, source: string } | null} place with that line's text
 *
 * @typedef {object} Version One hand-in. Its project is stored under the same id.
 * @property {string} id
 * @property {string} studentId
 * @property {string} assignment
 * @property {string} path where its file was
 * @property {string} digest of its files
 * @property {number | null} time when it was handed in, if that is known
 * @property {boolean} isLate whether the platform says so
 * @property {number} added when it was opened here
 * @property {string} problem why it cannot be checked, or ""
 * @property {Result[] | null} results
 * @property {string} checkedWith the checks that gave those results
 * @property {number} removed when, or 0
 * @property {Pick<HandIn, "name" | "ids" | "time" | "serial">} from what it said of itself when it came
 *
 * @typedef {object} Delivery
 * @property {boolean} isNamed false if its name is only a file's, such as "main"
 * @property {string} path
 * @property {string} assignment
 * @property {number | null} time
 * @property {boolean} isLate
 * @property {number} [serial] a platform's, which is higher for each of a student's versions
 * @property {string} problem
 * @property {() => Promise<Project | null>} read
 * @typedef {Person & Delivery} HandIn What intake finds. One student's come oldest first.
 *
 * @typedef {{ student: Student, work: Work, versions: Version[] }} Row The newest version is first.
 *
 * @typedef {object} Markbook One class's work on one assignment: what the table and each export show.
 * @property {Class} class
 * @property {Assignment} assignment
 * @property {Rubric} rubric
 * @property {Row[]} rows by name. One with no versions has not handed in
 */

/** @type {Rubric} */
export const PLAIN_RUBRIC = {
  points: {},
  lines: [],
  comments: [],
  late: { due: null, percent: 0, per: "day" },
};

/** @type {Work} */
export const UNMARKED = {
  marks: {},
  notes: [],
  comment: { text: "", version: "" },
  isExcused: false,
  isChosen: false,
};

/** `crypto.randomUUID` is missing from a school's plain HTTP server. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
}

/**
 * @param {string} name
 * @returns {Class}
 */
export function newClass(name) {
  const [id, empty] = [newId(), { rubrics: {}, leftOut: {}, sheets: {} }];
  return { id, origin: id, name, ...empty, changed: Date.now(), saves: [], removed: 0 };
}

/**
 * @param {string} classId
 * @param {Partial<Person> & { name: string }} person
 * @returns {Student}
 */
export function newStudent(classId, { name, platform = "", ids = {}, details = {} }) {
  const fresh = { aliases: [name], isListed: false, work: {} };
  return { id: newId(), classId, name, platform, ids, details, ...fresh };
}

/**
 * @param {Class[]} classes
 * @param {string} [wanted]
 */
export function freeName(classes, wanted) {
  const numbered = [...classes, 0].map((_, at) => `Class ${at + 1}`);
  return String([wanted, ...numbered].find((n) => n && !classes.some(({ name }) => name === n)));
}

/**
 * Takes another class's rubric. This class keeps its own due time, lines and comments.
 * @param {Rubric} from
 * @param {Rubric} [own]
 * @returns {Rubric}
 */
export function copiedRubric(from, own = PLAIN_RUBRIC) {
  const lines = from.lines.filter(({ code }) => !own.lines.some((each) => each.code === code));
  const comments = from.comments.filter(({ id }) => !own.comments.some((each) => each.id === id));
  return {
    points: from.points,
    lines: [...own.lines, ...lines],
    comments: [...own.comments, ...comments],
    late: { ...from.late, due: own.late.due },
  };
}
