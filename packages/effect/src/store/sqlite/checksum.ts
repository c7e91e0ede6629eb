/** What was read is not what was written. SQLite checks the structure of its pages, and not what they hold. */
export class Damage extends Error {}

let crc32: ((text: string, start?: number) => number) | undefined;

/** The CRC-32 of a row's values, signed so that it takes four bytes. The long text comes apart, to spare a copy. */
export function checksum(values: readonly unknown[], text: string): number {
  crc32 ??= process.getBuiltinModule("node:zlib").crc32;
  // SQLite keeps no half of a surrogate pair. JSON, because damage can change a value's type alone.
  const stored = values.map((value) => (typeof value === "string" ? value.toWellFormed() : value));
  return crc32(String(text), crc32(JSON.stringify(stored))) | 0;
}
