import { lstat } from "node:fs/promises";
import { DataNetError, sizeProblem, startsAsImage, type WithImages, withImages } from "@datanet/core";
import type { Place } from "../paths/workspace.ts";
import { openToRead, readBytes } from "./text-file.ts";

/** A file as a result that shows it, if it is an image. */
export async function readImageFile({ absolute, path }: Place): Promise<WithImages | undefined> {
  const stats = await lstat(absolute);
  if (!stats.isFile()) return undefined;
  const handle = await openToRead(absolute);
  try {
    if (!startsAsImage(await readBytes(handle, 0, 12))) return undefined;
    const problem = sizeProblem(stats.size);
    if (problem) throw new DataNetError("invalid-image", `The image ${path} ${problem}`);
    return withImages("", [{ data: await readBytes(handle, 0, stats.size), name: path }]);
  } finally {
    await handle.close();
  }
}
