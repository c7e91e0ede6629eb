import { basename } from "node:path";

/** A word that can run, expand or redirect nothing: ordinary characters, and quotes that hold only text. */
const PLAIN_WORD = /(?:[^\s;&|<>()$`\\'"]|'[^'\n]*'|"[^"$`\\\n]*")+/g;
const REDIRECTION = /(?:\b\d)?[<>]+&?[ \t]*[^\s;&|<>()`$]*/g;
const SEPARATOR = /\$\(|[;&|()`\n]/;
/** What may stand before the program in a piece: an assignment, a keyword, a wrapper, or a wrapper's flag or number. */
const LEAD_IN =
  /^(\w+=.*|-.*|\d+[smh]?|[{!]|if|then|elif|else|while|until|do|time|timeout|sudo|env|exec|eval|command|nohup|nice|xargs|bash|sh)$/;

/**
 * How much of a command a rule's pattern covers. `whole` lets it run unasked, so it is strict: the pattern's very text,
 * or its words in one plain command. `part` only asks or denies, so it is generous.
 */
export function matchCommand(pattern: string, command: string): "whole" | "part" | undefined {
  if (trimmed(pattern) === trimmed(command)) return "whole";
  const [wanted, words] = [plainWords(pattern), plainWords(command)];
  if (wanted && words && fits(wanted, words)) return "whole";

  const loose = looseWords(unquoted(pattern));
  const text = unquoted(command);
  const pieces = [text, ...text.replace(REDIRECTION, " ").split(SEPARATOR)];
  return pieces.some((piece) => runs(loose, looseWords(piece))) ? "part" : undefined;
}

/** Only what the shell itself takes as blank: any other space is part of a word. */
const trimmed = (text: string) => text.replace(/^[ \t\n]+|(?<![ \t\n])[ \t\n]+$/g, "");
const unquoted = (text: string) => text.replace(/\\\n|['"\\]/g, "");
const looseWords = (text: string) => text.split(/\s+/).filter(Boolean);

function plainWords(command: string): string[] | undefined {
  const text = trimmed(command);
  return /^[ \t]*$/.test(text.replace(PLAIN_WORD, "")) ? (text.match(PLAIN_WORD) ?? []) : undefined;
}

function fits(pattern: string[], words: string[]): boolean {
  const open = pattern.at(-1) === "*";
  const fixed = open ? pattern.slice(0, -1) : pattern;
  return (open || words.length === fixed.length) && fixed.every((word, index) => word === words[index]);
}

function runs(pattern: string[], words: string[]): boolean {
  for (const [index, word] of words.entries()) {
    // One word past the pattern's length is enough to tell that there are more.
    const rest = words.slice(index + 1, index + 1 + pattern.length);
    if (fits(pattern, [word, ...rest]) || fits(pattern, [basename(word), ...rest])) return true;
    if (!LEAD_IN.test(word) && !LEAD_IN.test(basename(word))) return false;
  }
  return false;
}
