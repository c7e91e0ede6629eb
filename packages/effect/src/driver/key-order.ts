/** Orders keys as text, but runs of digits by value, so that `call/9` comes before `call/10`. */
export function compareKeys(a: string, b: string): number {
  const left = a.split(/(\d+)/);
  const right = b.split(/(\d+)/);
  for (const [index, x] of left.entries()) {
    const y = right[index];
    if (y === undefined) return 1;
    if (x === y) continue;
    const byValue = index % 2 === 1 ? Number(x) - Number(y) : 0;
    return byValue || (x < y ? -1 : 1);
  }
  return left.length - right.length;
}
