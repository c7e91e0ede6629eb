import type { Store } from "@datanet/effect";
import type { Delta } from "../schemas/history.ts";
import type { NetworkSummary } from "../schemas/networks.ts";
import type { Draft, Feed } from "./feed.ts";

/** The most facts that are held for one client. */
const PAGE = 100;
/** Proxies drop a connection that says nothing. */
const HEARTBEAT_MS = 15_000;
const KINDS = ["reasoning", "text"] as const;

const encoder = new TextEncoder();

/** JSON has no raw line break, so nothing in `data` can start a field of its own. */
const frame = (event: string, data: unknown, id?: number) =>
  `event: ${event}\n${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;

/** Where one client is. */
export interface Follower {
  store: Store;
  id: string;
  /** The position of the last fact that it has. */
  after: number;
  onClosed(): void;
}

/** A network's events. Nothing is read until the client takes it, so a slow one only falls behind in the store. */
export function eventStream(feed: Feed, { store, id, after, onClosed }: Follower): ReadableStream<Uint8Array> {
  const sent = new WeakMap<Draft, Record<keyof Draft, number>>();
  let position = after;
  let summary: NetworkSummary | undefined;
  let isOpen = true;
  let isDue = false;
  let wake = () => {};
  const unlisten = feed.listen(() => wake());
  const heartbeat = setInterval(() => {
    isDue = true;
    wake();
  }, HEARTBEAT_MS).unref();

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    clearInterval(heartbeat);
    unlisten();
    onClosed();
    wake();
  }

  async function facts(): Promise<string> {
    const page = await store.read(id, { after: position, through: feed.position, limit: PAGE });
    if (page.length === 0) feed.end("deleted");
    position = page.at(-1)?.position ?? position;
    return page.map((fact) => frame("fact", fact, fact.position)).join("");
  }

  /** Only for a client that has every fact, so that a draft never comes before what led to it. */
  function present(): string {
    let text = summary === feed.summary ? "" : frame("network", feed.summary);
    summary = feed.summary;
    for (const [agent, draft] of feed.drafts) {
      const offsets = sent.getOrInsertComputed(draft, () => ({ text: 0, reasoning: 0 }));
      for (const kind of KINDS.filter((kind) => offsets[kind] < draft[kind].length)) {
        const offset = offsets[kind];
        text += frame("delta", { agent, kind, offset, text: draft[kind].slice(offset) } satisfies Delta);
        offsets[kind] = draft[kind].length;
      }
    }
    return text;
  }

  async function next(): Promise<string | undefined> {
    while (isOpen && !feed.ended) {
      const text = position < feed.position ? await facts() : feed.summary ? present() : "";
      if (text || feed.ended) return text;
      if (isDue) return ":\n\n";
      // Looking and falling asleep have no await between them, so no news is missed.
      await new Promise<void>((resolve) => (wake = resolve));
      // Lets a commit's facts, or a burst of deltas, go out in one write.
      await new Promise(setImmediate);
    }
    return undefined;
  }

  return new ReadableStream(
    {
      start: (controller) => controller.enqueue(encoder.encode("retry: 1000\n\n")),
      async pull(controller) {
        // A client that is cut off comes back with its `Last-Event-ID`, and is then told what is wrong.
        const text = await next().catch(() => undefined);
        isDue = false;
        if (!isOpen) return;
        if (text) return controller.enqueue(encoder.encode(text));
        if (feed.ended === "deleted") controller.enqueue(encoder.encode(frame("deleted", { id })));
        controller.close();
        close();
      },
      cancel: close,
    },
    { highWaterMark: 0 },
  );
}
