import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { DataNetError, type ImageInput, messageOf, sizeProblem } from "@datanet/core";
import { attachmentsOf } from "@datanet/core/internal";

async function read(path: string): Promise<ImageInput> {
  const refuse = (problem: string) => new DataNetError("invalid-input", `--attach ${path} ${problem}`);
  const unreadable = (error: NodeJS.ErrnoException) => {
    throw refuse(error.code === "ENOENT" ? "does not exist." : `cannot be read: ${messageOf(error)}`);
  };
  const stats = await stat(path).catch(unreadable);
  const problem = stats.isFile() ? sizeProblem(stats.size) : "is not a file.";
  if (problem) throw refuse(problem);
  return { data: await readFile(path).catch(unreadable), name: basename(path) };
}

/** The images that `--attach` names, checked before anything is started. */
export const attached = async (paths: readonly string[] = []): Promise<ImageInput[]> =>
  attachmentsOf(await Promise.all(paths.map(read)));
