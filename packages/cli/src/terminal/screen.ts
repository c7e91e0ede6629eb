import stringWidth from "string-width";
import { oneLine } from "../output/columns.ts";
import { err, type Span } from "../output/print.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

const [NO_WRAP, WRAP, REST_OF_LINE, REST_OF_SCREEN] = ["\x1b[?7l", "\x1b[?7h", "\x1b[K", "\x1b[J"];

/** Returns to the start of the line, and empties the screen from there. */
export const ERASE_BELOW = `\r${REST_OF_SCREEN}`;

/** What is going on, given the room for lines `above` the last. */
type Status = (width: number, height: number) => { above: Span[][]; doing: string; spent: string };

/** Standard error while work goes on: lines and streamed text, and below them, on a terminal, a status. */
export class Screen {
  readonly #status: Status;
  #timer: NodeJS.Timeout | undefined;
  #showsStatus = false;
  #midLine = false;

  constructor(status: Status) {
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
    if (this.#showsStatus) err.exact(ERASE_BELOW);
    this.#showsStatus = false;
  }

  #draw(): void {
    if (this.#midLine) return;
    // Half of the window is left to the log, and to the status itself if a narrower window wraps it.
    const { above, doing, spent } = this.#status(err.width(80), Math.floor((err.stream.rows || 24) / 2) - 1);
    const room = err.width(80) - 2;
    const text = oneLine(`${oneLine(doing, Math.max(12, room - stringWidth(spent) - 3))} · ${spent}`, room);
    const frame = FRAMES[Math.floor(performance.now() / FRAME_MS) % FRAMES.length];
    const lines = [
      ...above,
      [
        ["cyan", `${frame} `],
        ["dim", text],
      ] satisfies Span[],
    ];
    const drawn = lines.map((spans) => err.render(...spans)).join(`${REST_OF_LINE}\n`);
    // The cursor rests at the top, which is the one place that is still known after the window has been resized.
    const up = above.length > 0 ? `\x1b[${above.length}A` : "";
    err.exact(`\r${NO_WRAP}${drawn}${REST_OF_SCREEN}${WRAP}${up}\r`);
    this.#showsStatus = true;
  }
}
