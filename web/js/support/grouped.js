/**
 * As `Map.groupBy`, which the oldest browsers that we support lack.
 * @template T
 * @param {T[]} all
 * @param {(each: T) => string} keyOf
 */
export function grouped(all, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const each of all) {
    const key = keyOf(each);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(each);
  }
  return groups;
}
