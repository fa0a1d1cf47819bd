import { PLAIN_RUBRIC, UNMARKED } from "../../web/js/marking/model/records.js";

const requirements = [
  { code: "A-1", step: 1, points: 6, text: "It moves.", isChecked: true },
  { code: "A-2", step: 2, points: 4, text: "It shoots.", isChecked: true },
  { code: "A-3", step: null, points: 2, text: "It has lives.", isChecked: false },
];

/** A student whose checks gave some results: "pass fail", or "" for no work at all. */
export function row(name, verdicts, { ids = {}, work, version } = {}) {
  const results = verdicts.split(" ").map((result, at) => {
    return { requirement: `A-${at + 1}`, result, message: result === "fail" ? "No shot flew." : "" };
  });
  const newest = { id: "v", path: "a.zip", problem: "", time: null, results, ...version };
  return {
    student: { name, ids, platform: "" },
    work: { ...UNMARKED, ...work },
    versions: verdicts ? [newest] : [],
  };
}

export const markbook = (rows, rubric) => ({
  class: { name: "9B" },
  assignment: { name: "shooter", title: "Shooter", requirements },
  rubric: { ...PLAIN_RUBRIC, ...rubric },
  rows,
});
