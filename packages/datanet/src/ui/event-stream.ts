import type { UnderlyingSource } from "node:stream/web";
import { type Chunk, HEADERS } from "./protocol.ts";

/** Proxies commonly cut a response that has been silent for 30 or 60 seconds. */
const KEEP_ALIVE_MS = 15_000;

/** Sends batches of chunks as server-sent events. A batch is asked for only when the client has taken the last. */
export function eventStream(batches: AsyncGenerator<Chunk[], void>): Response {
  let next: Promise<IteratorResult<Chunk[], void>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isGone = false;
  const encoder = new TextEncoder();
  const source: UnderlyingSource<Uint8Array<ArrayBuffer>> = {
    async pull(controller) {
      const silence = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, KEEP_ALIVE_MS, undefined)));
      next ??= batches.next();
      const batch = await Promise.race([next, silence]).finally(() => clearTimeout(timer));
      if (isGone) return;
      if (!batch) return controller.enqueue(encoder.encode(": keep-alive\n\n"));
      next = undefined;
      const events = batch.done ? ["[DONE]"] : batch.value.map((chunk) => JSON.stringify(chunk));
      controller.enqueue(encoder.encode(events.map((data) => `data: ${data}\n\n`).join("")));
      if (batch.done) controller.close();
    },
    cancel() {
      isGone = true;
      clearTimeout(timer);
    },
  };
  return new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers: HEADERS });
}
