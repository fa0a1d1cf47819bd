// Named records of text in the browser's local storage. docs/formats.md lists them.

import { attempt } from "../support/attempt.js";

/** Where storage is denied or full, `read` gives null and the others false. Nothing throws. */
export class Records {
  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  /** @param {string} name */
  read(name) {
    return attempt(() => localStorage.getItem(this.prefix + name));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    return attempt(() => localStorage.setItem(this.prefix + name, text) ?? true) ?? false;
  }

  /** @param {string} name */
  remove(name) {
    return attempt(() => localStorage.removeItem(this.prefix + name) ?? true) ?? false;
  }

  /**
   * Moves a record that cannot be read to the first free `NAME.kept-N`.
   * @param {string} name
   */
  setAside(name) {
    const text = this.read(name);
    if (text === null) return false;
    let number = 1;
    while (this.read(`${name}.kept-${number}`) !== null) number++;
    return this.write(`${name}.kept-${number}`, text) && this.remove(name);
  }

  /**
   * Calls `listener` with the name of each record that another tab changes.
   * @param {(name: string) => void} listener
   */
  onChange(listener) {
    window.addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    });
  }
}
