import type { Scalar } from "yaml";

const SLIPS: [RegExp, string][] = [
  [/^ *\t/, "this line is indented with a tab. Use spaces."],
  [/^```/, "this is a Markdown fence. Delete it, and the one at the end."],
  [/^(<{7}|={7}|>{7})/, "this is a merge conflict. Resolve it."],
  [/^[ \w:-]*[^\P{Z} ]|^[ \w:-]*\p{Cf}/u, "this line has an invisible character, such as a no-break space. Retype it."],
  [/^[ \w-]*：/, "this is a full-width colon. Use the ASCII one, and a space."],
  [/^[ -]*\w+:[^\s/]/, "put a space after the colon."],
  [/^ *\/\//, "a comment starts with #."],
  [/^ *\w+ *=/, "write key: value."],
  [/[:-] +@/, "put a name that starts with @ in quotes."],
];

/** The likely cause, for a line that was refused. */
export const slipIn = (line: string): string | undefined => SLIPS.find(([pattern]) => pattern.test(line))?.[1];

/** Why text without quotes may not mean what its writer thinks, though YAML accepts it. */
export function ambiguityOf({ type, source = "", value, comment, tag }: Scalar, isKey: boolean): string | undefined {
  if (type !== "PLAIN" || tag) return undefined;
  const text = JSON.stringify(source.slice(0, 60));
  if (/^[\p{Z}\p{Cf}]|[\p{Z}\p{Cf}]$/u.test(source)) return `${text} starts or ends with an invisible character.`;
  if (/^[“„‘«][^“”‘’«»]*[”“’»]$/.test(source)) return `${text} has typographic quotes. Use straight ones.`;
  if (isKey) return undefined;
  if (/^(yes|no|on|off)$/i.test(source))
    return `${text} is a switch to some YAML readers and text to others. Write true or false, or put it in quotes.`;
  if (typeof value === "number" && /^[-+]?0\d/.test(source))
    return `${text} is octal to some YAML readers. Drop the zero, or put it in quotes.`;
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return `${text} would lose digits. Put it in quotes.`;
  if (source.includes(" ") && /^\S/.test(comment ?? ""))
    return "a # cuts this text short. Put the text in quotes, or start a comment with a space after the #.";
  return undefined;
}
