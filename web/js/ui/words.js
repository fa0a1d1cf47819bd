// Numbers and lists, as every page words them.

const MOST_NAMED = 6;

/**
 * @param {number} count
 * @param {string} thing
 */
export function several(count, thing) {
  return `${count.toLocaleString("en", { maximumFractionDigits: 2 })} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {number} points */
export const signed = (points) => (points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "");

/** @param {string[]} names */
export function listed(names) {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_NAMED), ...more]);
}
