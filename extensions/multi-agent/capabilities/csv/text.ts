import { createReadStream } from "node:fs";
import { type DataFile, unreadable } from "../../tables/locate.ts";

/** A file's text, in pieces. */
export async function* textOf({ path, absolute }: DataFile, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const bytes of createReadStream(absolute)) {
      const text = decoder.decode(bytes, { stream: true });
      if (text.includes("\0"))
        throw unreadable(path, 'holds NUL characters. If it is UTF-16, set "encoding" to utf-16le or utf-16be.');
      yield text;
    }
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw unreadable(path, `is not valid ${encoding}. Set "encoding", or save it as CSV UTF-8.`);
  }
}

/** The encoding that a file's first bytes name, or else UTF-8 if all of it is that, or else Windows-1252. */
export async function encodingOf(file: DataFile, head: string): Promise<string> {
  if (head.startsWith("\xff\xfe")) return "utf-16le";
  if (head.startsWith("\xfe\xff")) return "utf-16be";
  if (head.startsWith("\xef\xbb\xbf")) return "utf-8";
  try {
    for await (const _ of textOf(file, "utf-8"));
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
