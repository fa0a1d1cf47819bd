/**
 * Gives null if `act` throws. A browser that blocks a feature throws at the mere mention of it.
 * @template T
 * @param {() => T} act
 */
export function attempt(act) {
  try {
    return act();
  } catch {
    return null;
  }
}
