import { DataNetError } from "@datanet/core";

const NO_PERMISSION = "is not permitted by its file permissions. Ask the user to change them.";
const REASONS: Record<string, string> = {
  ENOENT: "does not exist. Use list_files to find the right path.",
  ENOTDIR: "treats a file as a folder. Use list_files to find the right path.",
  ELOOP: "is a loop of symbolic links. Use another path.",
  ENAMETOOLONG: "is too long a name. Use a shorter one.",
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
};

/** A system error as advice that names the path the way the model knows it. Any other error is returned as it is. */
export function fileError(error: unknown, path: string): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  const reason = REASONS[String(error.code)] ?? `could not be used (${error.code}). Tell the user.`;
  return new DataNetError("file-error", `${path} ${reason}`, { cause: error });
}
