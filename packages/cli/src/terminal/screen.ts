import stringWidth from "string-width";
import { oneLine } from "../output/columns.ts";
import { err, type Span } from "../output/print.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

/** Returns to the start of the line, and empties it. */
export const ERASE_LINE = "\r\x1b[K";

/** Standard error while work goes on: lines and streamed text, and below them, on a terminal, a line of status. */
export class Screen {
  readonly #status: () => { doing: string; spent: string };
  #timer: NodeJS.Timeout | undefined;
  #showsStatus = false;
  #midLine = false;

  constructor(status: () => { doing: string; spent: string }) {
    this.#status = status;
  }

  start(): void {
    if (err.isLive) this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.endLine();
  }

  line(...spans: Span[]): void {
    this.endLine();
    err.line(...spans);
  }

  /** Adds to the text that is streaming. */
  text(piece: string): void {
    if (!piece) return;
    this.#erase();
    err.exact(err.render(piece));
    this.#midLine = !piece.endsWith("\n");
  }

  /** Leaves the cursor at the start of an empty line. */
  endLine(): void {
    this.#erase();
    if (this.#midLine) err.line();
    this.#midLine = false;
  }

  #erase(): void {
    if (this.#showsStatus) err.exact(ERASE_LINE);
    this.#showsStatus = false;
  }

  #draw(): void {
    if (this.#midLine) return;
    const { doing, spent } = this.#status();
    // A line that wraps cannot be erased.
    const room = err.width(80) - 2;
    const text = oneLine(`${oneLine(doing, Math.max(12, room - stringWidth(spent) - 3))} · ${spent}`, room);
    const frame = FRAMES[Math.floor(performance.now() / FRAME_MS) % FRAMES.length];
    err.exact(ERASE_LINE + err.render(["cyan", `${frame} `], ["dim", text]));
    this.#showsStatus = true;
  }
}
