/** The same seed gives the same choices. */
export function seeded(seed) {
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}
