/** An id for a call that is not among `used`. Nine letters or digits suit every provider. */
export function freshId(seed: string, used: ReadonlySet<string>): string {
  const id = process.getBuiltinModule("node:crypto").hash("sha256", seed).slice(0, 9);
  return used.has(id) ? freshId(`${seed}+`, used) : id;
}
