import { hash, randomUUID } from "node:crypto";
import { DataNetError, forkNetwork, type Json, type Network } from "@datanet/core";
import { agentNamed } from "@datanet/core/internal";
import { newId } from "datanet";
import { startOf } from "../host/catalog.ts";
import { openAs, settingsOf } from "../host/opening.ts";
import type { Service } from "../host/service.ts";
import { type Caller, scopeOf } from "../http/caller.ts";
import { type Asked, defineRoute } from "../http/route.ts";
import { summaryOf } from "../read/standing.ts";
import { Cancellation, Decision, Decisions, NewFork, NewInput, NewMessage, NewNetwork } from "../schemas/commands.ts";
import { NetworkDetail, NetworkSummary } from "../schemas/networks.ts";

type Command = Parameters<Network["post"]>[0];
type Request = Omit<Asked, "params"> & { params: object };

const digestOf = (...parts: unknown[]) => hash("sha256", JSON.stringify(parts, sorted), "hex").slice(0, 24);

/** The order of a body's fields does not make it another body. */
const sorted = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A request's idempotency key, with a digest of what it asks. Both are stored in the commit that acts on it. */
function onceOf(operation: string, { header, params, body }: Request) {
  const key = header("idempotency-key");
  if (key === undefined) return undefined;
  if (!/^[!-~]{1,200}$/.test(key))
    throw new DataNetError("invalid-request", "Idempotency-Key needs 1 to 200 visible ASCII characters.");
  // A fork has its original's outcomes, and must not take them for its own.
  return { key: `${key}@${Object(params).id ?? ""}`, digest: digestOf(operation, params, body) };
}

/** A key names the network that it makes, so that every process makes the same one. */
const idFor = (caller: Caller, once: { key: string } | undefined) =>
  once ? digestOf(scopeOf(caller), once.key) : newId();

/** What changes a network. Each answers once the change is stored, with the network as it is then. */
export function commandRoutes(service: Service) {
  const { options, store } = service;
  const { permissions } = options;
  const common = { method: "post", answer: NetworkDetail, status: 202 } as const;
  const task = ({ context }: Caller, input: string) =>
    ({ type: "run", key: randomUUID(), input, context, permissions }) as const;

  async function post(asked: Request & { params: { id: string } }, command: Command): Promise<void> {
    const reading = await service.read(asked.caller, asked.params.id);
    if ("agent" in command) agentNamed(reading.state, command.agent);
    await service.post(reading, command, onceOf(command.type, asked));
  }

  async function detailAfter(...[asked, command]: Parameters<typeof post>): Promise<NetworkDetail> {
    await post(asked, command);
    return service.detail(asked.caller, asked.params.id);
  }

  return [
    defineRoute({
      ...common,
      name: "createNetwork",
      summary: "Starts a network on its first task.",
      path: "/networks",
      body: NewNetwork,
      status: 201,
      async handle(asked) {
        const { caller, body } = asked;
        const [start, once] = [await startOf(options, body), onceOf("create", asked)];
        const id = idFor(caller, once);
        if (await store.info(id)) {
          await service.post(await service.read(caller, id), task(caller, body.input), once);
          return service.detail(caller, id);
        }
        const settings = await settingsOf(options, id, start);
        // A rival with this key may have another body, so only what is stored says how to open it for work.
        const agent = await openAs(options, start, { id, scope: scopeOf(caller) ?? options.defaultScope });
        await agent.post({ ...task(caller, body.input), settings }, once).finally(() => agent.close());
        service.wake(await service.read(caller, id)).catch(service.skip);
        return service.detail(caller, id);
      },
    }),

    defineRoute({
      ...common,
      name: "sendInput",
      summary: "Gives the root agent a task, after those that it has.",
      path: "/networks/:id/input",
      body: NewInput,
      handle: (asked) => detailAfter(asked, task(asked.caller, asked.body.input)),
    }),

    defineRoute({
      ...common,
      name: "sendMessage",
      summary: "Gives any agent a message, which it reads before its next step.",
      path: "/networks/:id/messages",
      body: NewMessage,
      handle: (asked) => detailAfter(asked, { type: "send", key: randomUUID(), ...asked.body }),
    }),

    defineRoute({
      ...common,
      name: "decide",
      summary: "Approves, denies or answers a call that waits.",
      path: "/networks/:id/approvals/:approval",
      body: Decision,
      // A detail would list all the other calls that wait, after each of thousands of decisions.
      answer: NetworkSummary,
      async handle(asked) {
        const { caller, params, body } = asked;
        const value = body.value as Json;
        await post(asked, { type: "decide", ids: [params.approval], by: caller.user, ...body, value });
        return summaryOf(await service.find(caller, params.id));
      },
    }),

    defineRoute({
      ...common,
      name: "decideMany",
      summary: "Approves or denies several calls that wait: all of them, or none.",
      path: "/networks/:id/approvals",
      body: Decisions,
      handle: (asked) => detailAfter(asked, { type: "decide", by: asked.caller.user, ...asked.body }),
    }),

    defineRoute({
      ...common,
      name: "cancel",
      summary: "Cancels the work of an agent and of all below it.",
      path: "/networks/:id/cancel",
      body: Cancellation,
      handle: (asked) => detailAfter(asked, { type: "cancel", ...asked.body }),
    }),

    defineRoute({
      ...common,
      name: "resume",
      summary: "Goes on with a task that has failed, or with a fork.",
      path: "/networks/:id/resume",
      handle: (asked) => detailAfter(asked, { type: "resume", permissions }),
    }),

    defineRoute({
      ...common,
      name: "fork",
      summary: "Copies a network as it is, or as it was at a step. The copy is paused.",
      path: "/networks/:id/fork",
      body: NewFork,
      status: 201,
      async handle(asked) {
        const { caller, params, body } = asked;
        const [reading, once] = [await service.read(caller, params.id), onceOf("fork", asked)];
        const as = idFor(caller, once);
        // The checkpoint holds the key, and the moment that a repeat after a crash must copy.
        const name = `fork-${as}`;
        if (once) await service.post(reading, { type: "checkpoint", name }, once);
        const at = body.at ?? (once && name);
        const settings = await options.settings?.ofFork(params.id, as, at);
        await forkNetwork(store, params.id, { as, at, settings }).catch(async (error) => {
          if (!once || error.code !== "id-taken") throw error;
          if (!(await store.info(as))) throw new DataNetError("network-busy", "This fork is being made. Try again.");
        });
        return service.detail(caller, as);
      },
    }),
  ];
}
