import { styleText } from "node:util";

/** One of Node's text styles, such as `dim`. */
export type Style = Parameters<typeof styleText>[0];

/** A piece of text, plain or styled. An absent one prints nothing. */
export type Span = string | readonly [Style, string] | false | undefined;

const UNSAFE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The text with all that could steer a terminal, or reorder what it shows, spelt out as JSON spells it. */
export const visible = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A standard stream. Text goes through {@link visible} here, so that no caller can forget it. */
class Output {
  readonly stream: NodeJS.WriteStream;
  /** Why nothing more can be written, such as a reader that has gone. */
  failure: NodeJS.ErrnoException | undefined;
  readonly #hasColours: boolean;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
    this.#hasColours = styleText("dim", "?", { stream }) !== "?";
    stream.on("error", (error) => (this.failure ??= error));
  }

  /** Whether it is a terminal on which a line can be redrawn. */
  get isLive(): boolean {
    return this.stream.isTTY === true && process.env.TERM !== "dumb";
  }

  /** The columns that a line may fill without wrapping, or `otherwise` when there is no window. */
  width(otherwise: number): number {
    return this.stream.columns ? this.stream.columns - 1 : otherwise;
  }

  render(...spans: Span[]): string {
    return spans.map((span) => (typeof span === "object" ? this.#styled(...span) : visible(span || ""))).join("");
  }

  #styled(style: Style, text: string): string {
    return this.#hasColours ? styleText(style, visible(text), { validateStream: false }) : visible(text);
  }

  /** Writes the text as it is. */
  exact(text: string): void {
    if (!this.failure) this.stream.write(text);
  }

  line(...spans: Span[]): void {
    this.lines([spans]);
  }

  /** Many lines in one write, since a write costs more than making a line does. */
  lines(lines: readonly Span[][]): void {
    this.exact(lines.map((spans) => `${this.render(...spans)}\n`).join(""));
  }

  /** A line of JSON for each value. What {@link visible} spells out parses back to the same value. */
  json(...values: unknown[]): void {
    this.lines(values.map((value) => [JSON.stringify(value)]));
  }

  /** Resolves when all that was written has left the process, or never will. */
  drained(): Promise<void> {
    return new Promise((resolve) =>
      this.stream.write("", (error) => {
        this.failure ??= error ?? undefined;
        setImmediate(resolve);
      }),
    );
  }
}

/** Standard output, for answers. */
export const out = new Output(process.stdout);

/** Standard error, for progress. */
export const err = new Output(process.stderr);

/** Waits for both streams, and tells whether the answer arrived. A reader that has gone is no failure. */
export async function flush(): Promise<boolean> {
  await out.drained();
  const lost = out.failure && !["EPIPE", "EIO", "ECONNRESET"].includes(out.failure.code ?? "");
  if (lost) err.line(["red", "error: "], `Cannot write to standard output (${out.failure?.message}).`);
  await err.drained();
  return !lost;
}
