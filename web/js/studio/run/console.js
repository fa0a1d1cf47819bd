// What a program prints and asks, as plain text. Only the end of it is kept.

import { field, make, part } from "../../ui/dom.js";

const MAX_CHARACTERS = 20_000;
const MAX_PIECES = 400;
const REFRESH_MS = 30;

export class Console {
  #log = part("log");
  #form = part("question");
  /** @type {{ text: string, className: string }[]} */
  #pending = [];
  #timer = 0;

  /** @param {(text: string) => void} onAnswer */
  constructor(onAnswer) {
    const input = field("answer");
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.print(`${input.value}\n`, "typed");
      this.stopAsking();
      onAnswer(input.value);
    };
  }

  /**
   * @param {string} text
   * @param {string} [className]
   */
  print(text, className = "") {
    const last = this.#pending.at(-1);
    if (last?.className === className) last.text = (last.text + text).slice(-MAX_CHARACTERS);
    else this.#pending.push({ text: text.slice(-MAX_CHARACTERS), className });
    if (this.#pending.length > MAX_PIECES) this.#pending.shift();
    this.#timer ||= setTimeout(() => this.#flush(), REFRESH_MS);
  }

  /**
   * Adds a message of the studio's own, and brings its top into view.
   * @param {HTMLElement} card
   */
  add(card) {
    this.#flush();
    this.#log.append(card);
    this.#log.scrollTop = card.offsetTop - 8;
  }

  /** @param {string} question */
  ask(question) {
    this.print(question);
    this.#form.hidden = false;
    this.#flush();
    this.#log.scrollTop = this.#log.scrollHeight;
    const input = field("answer");
    input.value = "";
    input.setAttribute("aria-description", question);
    input.focus();
  }

  stopAsking() {
    this.#form.hidden = true;
  }

  clear() {
    this.#pending = [];
    this.#log.replaceChildren();
    this.stopAsking();
  }

  #flush() {
    const log = this.#log;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    for (const { text, className } of this.#pending.splice(0)) {
      const last = log.lastElementChild;
      if (last?.matches("span") && last.className === className) last.textContent += text;
      else log.append(make("span", { className }, text));
    }
    let excess = (log.textContent?.length ?? 0) - MAX_CHARACTERS;
    for (const piece of [...log.children]) {
      if (excess <= 0 && log.children.length <= MAX_PIECES) break;
      const text = piece.textContent ?? "";
      const isPartly = excess > 0 && excess < text.length && piece.matches("span");
      if (isPartly) piece.textContent = text.slice(excess);
      else piece.remove();
      excess -= text.length;
    }
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }
}
