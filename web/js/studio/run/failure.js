// Shows why a program stopped: the student's line, a plain sentence, and Python's own words.

import { headline, ownPlace } from "../../player/failure.js";
import { button, make } from "../../ui/dom.js";
import { explain } from "../help/mistakes.js";

/** @import { Files } from "../../projects/project.js" */
/** @import { Place } from "../../player/failure.js" */
/** @import { Failure } from "../../sandbox/sandbox.js" */

/**
 * @param {Failure} failure
 * @param {Files} files As they were when the run began.
 * @param {(place: Place) => void} goTo
 */
export function failureCard(failure, files, goTo) {
  const [place, sentence] = [ownPlace(failure, files), explain(failure, files)];
  const { traceback } = failure;
  return make(
    "div",
    { className: "card failure", role: "alert" },
    place && button(`${place.file}, line ${place.line}`, () => goTo(place), { className: "place" }),
    make("p", {}, sentence || headline(failure)),
    sentence && make("code", {}, headline(failure)),
    traceback && make("details", {}, make("summary", {}, "Python's full report"), traceback),
  );
}
