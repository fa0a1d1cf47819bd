// What a program prints and asks. The elements are those of `console`, in player.html.

import { html, render } from "lit-html";
import { field, part } from "../ui/dom.js";
import { Terminal } from "./terminal.js";

const REFRESH_MS = 30;
const STYLES = { output: "", error: "color:var(--bad)", answer: "color:var(--name)" };

/**
 * On the stage, it shows only for a question, or for a program that prints and has no window.
 * The body's `data-window` is "none" for such a program, which then gets the window's room too.
 */
export class Console {
  #terminal = new Terminal();
  /** What is on show in its place. @type {Terminal | null} */
  #past = null;
  #hasWindow = false;
  #isText = false;
  #timer = 0;

  /** @param {(text: string) => void} onAnswer */
  constructor(onAnswer) {
    part("question").onsubmit = (event) => {
      event.preventDefault();
      const { value } = field("answer");
      this.print(`${value}\n`, "answer");
      this.stopAsking();
      onAnswer(value);
    };
  }

  get isAsking() {
    return !part("question").hidden;
  }

  /**
   * @param {string} text
   * @param {keyof typeof STYLES} [kind]
   */
  print(text, kind = "output") {
    this.#terminal.write(text, STYLES[kind]);
    this.#timer ||= setTimeout(() => this.#show(), REFRESH_MS);
  }

  /** @param {string} question */
  ask(question) {
    this.print(question);
    part("question").hidden = false;
    this.#show();
    part("log").scrollTop = part("log").scrollHeight;
    field("answer").value = "";
    field("answer").setAttribute("aria-description", this.#terminal.lastLine);
    field("answer").focus();
  }

  stopAsking() {
    part("question").hidden = true;
    this.#show();
  }

  /** @param {import("../sandbox/sandbox.js").Output[] | null} output */
  showPast(output) {
    if (!output && !this.#past) return;
    this.#past = output && new Terminal();
    part("log").classList.toggle("past", Boolean(output));
    for (const { text, kind } of output ?? []) this.#past?.write(text, STYLES[kind]);
    this.#show();
  }

  makeWayForWindow() {
    this.#hasWindow = true;
    this.#show();
  }

  /** @param {boolean} isText Whether the next program is expected to have no window. */
  clear(isText) {
    [this.#terminal, this.#hasWindow, this.#isText] = [new Terminal(), false, isText];
    this.stopAsking();
  }

  #show() {
    const [box, log] = [part("console"), part("log")];
    clearTimeout(this.#timer);
    this.#timer = 0;
    const isText = !this.#hasWindow && (this.#isText || !this.#terminal.isEmpty);
    document.body.dataset.window = isText ? "none" : "";
    if (part("stage").contains(box)) {
      box.classList.toggle("over-window", this.#hasWindow);
      box.hidden = !this.isAsking && (this.#hasWindow || this.#terminal.isEmpty);
      if (box.hidden) return;
    }
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    const spans = (this.#past ?? this.#terminal).spans.map(
      ({ text, style }) => html`<span .style=${style}>${text}</span>`,
    );
    render(spans, part("output"));
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }
}
