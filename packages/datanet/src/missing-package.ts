import { DataNetError } from "@datanet/core";

/** The error for an optional package that is not installed. `user` is what needs it. */
export function missingPackage(code: string, user: string, name: string, cause: unknown): DataNetError {
  const lines = [
    `${user} needs @datanet/${name} beside datanet. In the clone, run npm run build.`,
    "Elsewhere, install it from the folder of tarballs that datanet came from:",
    `  npm install FOLDER/datanet-${name}-*.tgz`,
  ];
  return new DataNetError(code, lines.join("\n"), { cause });
}
