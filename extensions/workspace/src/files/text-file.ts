import { constants, type Stats } from "node:fs";
import { type FileHandle, lstat, open } from "node:fs/promises";
import { DataNetError } from "@datanet/core";
import type { Place } from "../paths/workspace.ts";

/** The UTF-8 byte-order mark. */
export const BOM = Buffer.from("\ufeff");
const SNIFFED_BYTES = 8000;

/** An open text file. */
export interface TextFile {
  handle: FileHandle;
  stats: Stats;
  /** Where the text begins: after the byte-order mark, if there is one. */
  start: number;
}

/** Runs `work` on an open file, and refuses anything but a regular file of text. */
export async function withTextFile<T>({ absolute, path }: Place, work: (file: TextFile) => Promise<T>): Promise<T> {
  const refuse = (reason: string) => new DataNetError("not-text", `${path} ${reason}`);
  // Checked before opening, because opening a pipe or a device has effects of its own.
  const stats = await lstat(absolute);
  if (stats.isDirectory()) throw refuse("is a folder. Use list_files to see what it holds.");
  if (!stats.isFile()) throw refuse("is a pipe, socket or device, not a file. Use another path.");

  const handle = await openToRead(absolute);
  try {
    const head = await readBytes(handle, 0, SNIFFED_BYTES);
    if (["fffe", "feff"].includes(head.toString("hex", 0, 2))) {
      throw refuse("is UTF-16, which this tool does not handle. Use iconv in the shell.");
    }
    if (head.includes(0)) throw refuse("is binary (or UTF-16), not text. Use a suitable command in the shell.");
    return await work({ handle, stats, start: head.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0 });
  } finally {
    await handle.close();
  }
}

/** Follows no link and waits for no writer, since the file may have been swapped after it was checked. */
export const openToRead = (absolute: string): Promise<FileHandle> =>
  open(absolute, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);

/** Up to `length` bytes from a position. */
export async function readBytes(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}
