import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Customer, decide, history, linesOf, type Send } from "./customer.ts";

const KILLS = Number(process.env.CHAT_KILLS ?? 4);
const SEED = Number(process.env.CHAT_SEED ?? 1);
const CUSTOMERS = 4;

/** Which server goes, how long after it could have, and whether it is drained or killed. */
const Blow = fc.record({
  slot: fc.nat(1),
  afterMs: fc.noBias(fc.nat(250)),
  signal: fc.noBias(fc.constantFrom<NodeJS.Signals>("SIGKILL", "SIGKILL", "SIGKILL", "SIGTERM")),
});

const eventually = <Value>(check: () => Value | Promise<Value>) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** Real processes of the example on one SQLite file, and all that they have printed. */
async function deployment() {
  const cwd = mkdtempSync(join(tmpdir(), "support-chat-"));
  // A bundle starts several times faster than the source.
  const files = { entryPoints: [join(import.meta.dirname, "../main.ts")], outfile: join(cwd, "app.mjs") };
  await build({ ...files, bundle: true, platform: "node", format: "esm", conditions: ["@datanet/source"] });
  const notices: { network: string; id: string; input: { order: string } }[] = [];
  const payments: { order: string; key: string }[] = [];
  const complaints = new Set<string>();
  const servers: { child: ChildProcess; gone: Promise<unknown>; url?: string }[] = [];
  let version = 0;

  async function start(slot: number) {
    const env = { PORT: "0", SIGNATURE: `v${version++}` };
    const child = spawn(process.execPath, ["app.mjs"], { cwd, env });
    const server: (typeof servers)[number] = { child, gone: once(child, "close") };
    servers[slot] = server;
    createInterface(child.stderr).on("line", (line) => complaints.add(line));
    createInterface(child.stdout).on("line", (line) => {
      const { listening, notified, paid } = JSON.parse(line);
      server.url ??= listening;
      if (notified) notices.push(notified);
      if (paid) payments.push(paid);
    });
    await eventually(() => expect(server.url, [...complaints].join("\n")).toBeDefined());
  }
  async function stop(slot: number, signal: NodeJS.Signals) {
    const server = servers[slot];
    if (server) server.url = undefined;
    server?.child.kill(signal);
    await server?.gone;
  }
  onTestFinished(async () => {
    await Promise.all([stop(0, "SIGKILL"), stop(1, "SIGKILL")]);
    rmSync(cwd, { recursive: true });
  });

  let turn = 0;
  /** Every POST goes to both servers, or twice to the one that is up. The client hears only one of them. */
  const send: Send = (path, init) => {
    const urls = servers.flatMap(({ url }) => url ?? []);
    const to = (offset: number) => fetch(urls[(turn + offset) % urls.length] + path, init);
    turn++;
    if (init?.method === "POST")
      to(1)
        .then((response) => response.text())
        .catch(() => {});
    return to(0);
  };
  await Promise.all([start(0), start(1)]);
  return { start, stop, send, notices, payments, complaints };
}

test(
  "with servers killed and redeployed at random and every request doubled, a ticket has one refund and one copy of each message",
  async () => {
    const { start, stop, send, notices, payments, complaints } = await deployment();
    const transcript = (order: string) => [
      "I want a refund",
      expect.stringMatching(/^\[tool-ask\] \[tool-refund\] I have asked our staff\. \(v\d+\)$/),
      "Hello?",
      expect.stringMatching(/^I can help with refunds\. \(v\d+\)$/),
      expect.stringMatching(new RegExp(`^About your refund: Order ${order} is refunded\\. \\(v\\d+\\)$`)),
    ];
    let cuts = 0;

    async function ticket(order: string, [user, staff]: [string, string]) {
      const chat = new Customer(user, order, send);
      const isWhole = () => chat.status === "ready" && chat.lastMessage?.role === "assistant";
      /** Repeats a request, as a client would, until its reply ends with `ending`. */
      async function insist(ending: RegExp, request: () => Promise<void>, repeat = request) {
        let next = request;
        await eventually(async () => {
          await next();
          next = repeat;
          if (isWhole() && ending.test(linesOf(chat.messages).at(-1) ?? "")) return;
          cuts++;
          throw new Error(`${order}: ${chat.error} ${JSON.stringify(chat.messages)}`);
        });
      }
      const say = (text: string, ending: RegExp) => insist(ending, () => chat.sendMessage({ text }), chat.regenerate);

      await say("I want a refund", /\[tool-ask\] $/);
      await chat.answer(order);
      await insist(/staff\. \(v\d+\)$/, () => chat.sendMessage());
      await say("Hello?", /refunds\. \(v\d+\)$/);
      await eventually(async () => {
        const notice = notices.find(({ input }) => input.order === order);
        expect([204, 409]).toContain(notice && (await decide(send, staff, notice)).status);
      });
      await insist(/refunded\. \(v\d+\)$/, chat.resumeStream);
      expect(linesOf(chat.messages)).toEqual(transcript(order));
      return { order, user, seen: linesOf(chat.messages) };
    }

    let isOver = false;
    const tickets: Awaited<ReturnType<typeof ticket>>[] = [];
    async function customer(number: number) {
      for (let count = 0; !isOver; count++)
        tickets.push(await ticket(`T${number}-${count}`, number % 2 ? ["ann", "sam"] : ["bob", "gil"]));
    }
    async function chaos() {
      for (const { slot, afterMs, signal } of await fc.sample(Blow, { seed: SEED, numRuns: KILLS })) {
        await sleep(afterMs);
        if (isOver) return;
        await stop(slot, signal);
        await start(slot);
      }
    }
    const parts = [chaos(), ...Array.from({ length: CUSTOMERS }, (_, number) => customer(number))];
    await Promise.race(parts).finally(() => {
      isOver = true;
      return Promise.allSettled(parts);
    });
    await Promise.all(parts);

    for (const { order, user, seen } of tickets) expect(linesOf(await history(send, user, order))).toEqual(seen);
    await Promise.all([stop(0, "SIGTERM"), stop(1, "SIGTERM")]);
    // The payment service pays once for each key, and a call that a kill cut off comes again with its key.
    const refunds = new Map(payments.map(({ key, order }) => [key, order]));
    expect([...refunds.values()].sort()).toEqual(tickets.map(({ order }) => order).sort());
    expect([...complaints]).toEqual(["The model is scripted. Set DATANET_MODEL to use a real one."]);
    console.log(
      `${KILLS} stops, ${tickets.length} tickets, ${cuts} repeated requests, ${payments.length} payment calls`,
    );
  },
  120_000 + KILLS * 5000,
);
