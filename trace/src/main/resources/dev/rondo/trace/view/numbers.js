// Numbers as people read them, and the search that every sorted column shares.

const UNITS = [
  [1e9, "s"],
  [1e6, "ms"],
  [1e3, "µs"],
  [1, "ns"],
];

export const count = (number) => number.toLocaleString("en-US");

export const percent = (share) => `${Math.round(100 * share)}%`;

/** A time in nanoseconds, to three digits or to as many as tell it from one `step` away. */
export function duration(nanos, step = nanos / 100) {
  if (nanos === 0) return "0";
  const [size, unit] = UNITS.find(([size]) => nanos >= size) ?? UNITS.at(-1);
  const decimals = Math.max(0, -Math.floor(Math.log10(step / size)));
  return `${Number((nanos / size).toFixed(Math.min(decimals, 9)))} ${unit}`;
}

/** The least of 1, 2 or 5 times a power of ten that is at least `least`. */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least);
}

/** The first index from `low` up to `high` that passes a test which, once passed, stays passed. */
export function firstWhere(low, high, passes) {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
