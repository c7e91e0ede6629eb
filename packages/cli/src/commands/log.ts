import { DataNetError, readImages, type Store } from "@datanet/core";
import { imageStored } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import { bodyOf, modelRequested, rebuildRequest } from "@datanet/executor-minimal";
import type { StoreOptions } from "../options.ts";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { out, type Span } from "../output/print.ts";
import { requireId, withStore } from "../store/stored.ts";

const PAGE = 500;
const BYTES = "[the image's bytes]";

const withoutBytes = (text: string, base64: string) => text.replaceAll(base64, BYTES);

/** A fact, with its number among the model requests if it is one. */
type Numbered = Fact & { request?: number };

/** `datanet log ID`. It holds one page at a time, and reads no faster than its reader. */
export default function log(id: string, options: StoreOptions & { request?: number }): Promise<number> {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    if (options.request) return printRequest(opened.store, id, options.request);
    for await (const page of pagesOf(opened.store, id)) {
      if (options.json) out.json(...page);
      else out.lines(page.map(factLine));
      await out.drained();
      if (out.failure) break;
    }
    return EXIT.completed;
  });
}

/** A conversation's facts, a page at a time. */
export async function* pagesOf(store: Store, id: string): AsyncGenerator<Numbered[], void> {
  let requests = 0;
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: Fact[] = await store.read(id, { after, limit: PAGE });
    yield page.map((fact) => (modelRequested.is(fact) ? { ...fact, request: ++requests } : fact));
    after = page.at(-1)?.position;
  }
}

async function printRequest(store: Store, id: string, number: number): Promise<number> {
  let requests = 0;
  let none = "It has made none.";
  for await (const page of pagesOf(store, id)) {
    if (page.some(({ type }) => type === "harness/requested")) none = "Those made on Harness are in Harness's own log.";
    requests = page.findLast(({ request }) => request)?.request ?? requests;
    const fact = page.find(({ request }) => request === number);
    const past = fact && rebuildRequest(await store.read(id, { log: fact.log }), fact.position);
    if (!past) continue;
    past.request.imageData = await readImages(store, id, past.request.messages);
    const body = bodyOf(past);
    if (out.stream.isTTY) out.line(Object.values(past.request.imageData ?? {}).reduce(withoutBytes, body));
    else out.exact(body);
    return EXIT.completed;
  }
  const valid = requests > 0 ? `They run from 1 to ${requests}.` : none;
  throw new DataNetError("unknown-request", `"${id}" has no model request ${number}. ${valid}`);
}

function factLine({ position, time, log, namespace, type, data, request }: Numbered): Span[] {
  const when = `${String(position).padStart(5)} ${new Date(time).toJSON()} `;
  const name = oneLine(namespace + type, 80) + (request ? ` #${request}` : "");
  const what = `${padded(oneLine(log || "-", 40), 6)} ${padded(name, 19)} `;
  const json = JSON.stringify(type === imageStored.type ? { ...Object(data), data: BYTES } : data) ?? "";
  const room = Math.max(20, out.width(0) - when.length - what.length);
  return [["dim", when], ["cyan", what], out.stream.isTTY ? oneLine(json, room) : json];
}
