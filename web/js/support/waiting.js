// Waits for a time, or for a turn.

/**
 * Returns a function that starts each task once the one before has ended, well or badly.
 * @param {Promise<unknown>} last what the first has to wait for
 * @returns {<T>(task: () => Promise<T>) => Promise<T>}
 */
export function oneAtATime(last = Promise.resolve()) {
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** @param {number} milliseconds */
export const delay = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
