const stallMs = 1_000;

/**
 * Returns a function that gives the milliseconds since this call, and is to be read several times a second. A longer
 * gap is a stall, and counts as a second: what is being timed may have stood still too, or have finished unheard.
 */
export function stopwatch(): () => number {
  let [total, last] = [0, performance.now()];
  return () => {
    const gap = performance.now() - last;
    last += gap;
    total += Math.min(gap, stallMs);
    return total;
  };
}
