/** All the chance in one run. */
export function diceOf(seed) {
  let state = Math.imul(seed ^ 0x5bd1e995, 0x85ebca6b);
  function fraction() {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }
  const below = (count) => Math.floor(fraction() * count);
  return { fraction, below, oneIn: (count) => below(count) === 0, pick: (...list) => list[below(list.length)] };
}
