// Numbers and lists, as every page words them.

const MAX_NAMED = 6;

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
  const more = names.length > MAX_NAMED ? [`${names.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MAX_NAMED), ...more]);
}
