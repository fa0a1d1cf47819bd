// A class's own points for an assignment, as the part of an address that takes them to its students.

import { oneLine } from "./project.js";

/** @import { Requirement } from "../checks/results.js" */

/**
 * It always has `points`, so that it takes the place of an earlier one.
 * @param {{ points: Record<string, number>, lines: { text: string, points: number, isExtra: boolean }[] }} rubric
 */
export function writePoints({ points, lines }) {
  const changed = Object.entries(points).map(([code, worth]) => `${code}_${worth}`);
  const own = lines.map((line) => [line.isExtra ? "extra" : "line", `${line.text}_${line.points}`]);
  return String(new URLSearchParams([["points", changed.join(" ")], ...own]));
}

/**
 * The teacher's own lines go with the last step.
 * @template {{ requirements: Requirement[] }} Assignment
 * @param {Assignment} assignment
 * @param {string} [written]
 * @returns {Assignment}
 */
export function withPoints(assignment, written) {
  const query = new URLSearchParams(written);
  const changed = new Map(read(query.get("points")?.split(" ") ?? []));
  const set = assignment.requirements.map((each) => ({
    ...each,
    points: changed.get(each.code) ?? each.points,
  }));
  const last = Math.max(1, ...set.map(({ step }) => step ?? 0));
  const own = Object.entries({ line: last, extra: null }).flatMap(([key, step]) =>
    read(query.getAll(key)).map(([text, points]) => {
      return {
        code: "",
        text: oneLine(text),
        teacher: "",
        sentences: [],
        step,
        points,
        isChecked: false,
      };
    }),
  );
  return { ...assignment, requirements: [...set, ...own] };
}

/**
 * @param {string[]} pairs
 * @returns {[string, number][]}
 */
function read(pairs) {
  return pairs.flatMap((pair) => {
    const [, name, points] = pair.match(/^(.+)_(\d{1,6}(\.\d\d?)?)$/) ?? [];
    return name ? [[name, Number(points)]] : [];
  });
}
