/** The text with every CRLF as LF, which is how a model sees it and sends it. */
export const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

/** The text with the line end that most lines of `sample` have. A sample of one line leaves it as it is. */
export function withLineEndsOf(sample: string, text: string): string {
  let lines = 0;
  let crlf = 0;
  for (let at = sample.indexOf("\n"); at !== -1; at = sample.indexOf("\n", at + 1)) {
    lines++;
    if (sample[at - 1] === "\r") crlf++;
  }
  if (lines === 0) return text;
  return crlf * 2 > lines ? withLf(text).replaceAll("\n", "\r\n") : withLf(text);
}
