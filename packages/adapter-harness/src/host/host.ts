import { choices, DataNetError, messageOf } from "@datanet/core";
import type { Context } from "@deepseek-ai/cordis";
import type { Agent } from "@deepseek-ai/dsh-agent";
import type { UserMessage } from "@deepseek-ai/dsh-llm";
import type { SessionId } from "@deepseek-ai/dsh-session";
import { forSession, type HostApi, type NetworkApi, OUR_PROVIDER, type Route } from "../bridge/protocol.ts";
import type { Calls } from "./calls.ts";
import { drive, loopStopped } from "./drive.ts";
import { lockSession } from "./lock.ts";
import { isWake, senderOf, textOf } from "./messages.ts";
import { locateExtension, mountPlugin } from "./plugins.ts";
import { modelProvider } from "./provider.ts";
import { Stretch } from "./stretch.ts";
import { nativeTools } from "./tools.ts";

/** Where Harness keeps its files, and where its agents work. */
export interface Places {
  dir: string;
  cwd: string;
}

/** An agent that Harness made itself, and that outlives each stretch. */
export interface Adopted {
  agent: Agent;
  /** Whether it keeps all of Harness's tools. */
  keepsTools: boolean;
  originals: Map<string, UserMessage>;
}

interface Opened {
  stretch: Stretch;
  calls?: Calls;
  /** In the order in which they were acquired. */
  releases: (() => unknown)[];
}

/** Harness's side of the bridge. */
export class Host implements HostApi {
  readonly #ctx: Context;
  readonly #network: NetworkApi;
  readonly #places: Places;
  readonly #root: Adopted | undefined;
  readonly #opened = new Map<string, Opened>();
  readonly #windows = new Map<string, number | undefined>();

  constructor(ctx: Context, network: NetworkApi, places: Places, root?: Adopted) {
    [this.#ctx, this.#network, this.#places, this.#root] = [ctx, network, places, root];
    const provider = modelProvider((id) => this.#get(id).stretch, this.#windows);
    if (!root) ctx.llm.registerAdapter([OUR_PROVIDER], provider);
  }

  /** Whether DataNet's hooks are on this session's loop now. */
  isDriving(id: string): boolean {
    return this.#opened.get(id)?.stretch.isHooked ?? false;
  }

  async open(id: string, { seq, route }: { seq: number; route?: Route | undefined }) {
    const releases: Opened["releases"] = [await lockSession(this.#places.dir, id)];
    try {
      const root = this.#root?.agent.id === id ? this.#root : undefined;
      const agent = root?.agent ?? (await this.#load(id as SessionId, seq > 0, route, releases));
      if (agent.session.seq < seq) throw this.#lost(id, "its log is shorter than it was");
      const stretch = new Stretch(agent, forSession(this.#network, id), seq, root?.originals);
      releases.push(
        agent.ctx.on("agent/inbox/discarded", ({ message }) => {
          const mail = { id: message.id, text: textOf(message.content), from: senderOf(message) };
          if (!isWake(message)) stretch.network.discard(mail).catch(() => {});
        }),
      );
      if (!root) releases.push(() => agent.inbox.clear());
      const update = await stretch.flush();
      this.#opened.set(id, { stretch, releases });
      return { update, tools: nativeTools(agent).map((tool) => ({ ...tool, held: root?.keepsTools ?? false })) };
    } catch (error) {
      await releaseAll(releases);
      throw error;
    }
  }

  async run(id: string, extensions: Parameters<HostApi["run"]>[1]) {
    const opened = this.#get(id);
    const { agent } = opened.stretch;
    for (const extension of extensions)
      opened.releases.push(
        await mountPlugin(agent.ctx, extension, (module) => locateExtension(module, this.#places.cwd)),
      );
    while (agent.status === "running") await loopStopped(agent);
    opened.releases.push(() => opened.stretch.unhook());
    const { calls, outcome } = drive(opened.stretch);
    opened.calls = calls;
    return outcome;
  }

  async execute(id: string, key: string) {
    const { calls } = this.#get(id);
    if (!calls) throw new DataNetError("denied", `The session "${id}" is not running.`);
    return calls.execute(key);
  }

  async abort(id: string, key: string) {
    this.#opened.get(id)?.calls?.abort(key);
  }

  async cancel(id: string) {
    this.#opened.get(id)?.stretch.abort({ status: "cancelled" });
  }

  async close(id: string) {
    const { releases } = this.#get(id);
    this.#opened.delete(id);
    await releaseAll(releases);
  }

  #get(id: string): Opened {
    const opened = this.#opened.get(id);
    if (!opened) throw new DataNetError("denied", `Harness has not opened the session "${id}" for DataNet.`);
    return opened;
  }

  async #load(id: SessionId, exists: boolean, route: Route | undefined, releases: Opened["releases"]): Promise<Agent> {
    const { agents, llm, sessions } = this.#ctx;
    const root = this.#root?.agent;
    const { provider = "", model = "" } = route ?? root?.session.requestHeader()?.config ?? root?.options ?? {};
    const known = llm.listProviders().map((each) => each.id);
    if (!known.includes(provider)) {
      const valid = choices(
        provider,
        known.filter((each) => each !== OUR_PROVIDER),
      );
      throw new DataNetError(
        "unknown-provider",
        `Harness has no provider "${provider}". ${valid} Or give a model object.`,
      );
    }
    this.#windows.set(model, route?.contextWindow);
    const agentOptions = { provider, model };
    const meta = { cwd: this.#places.cwd, ...(root && { parentSession: root.id }) };
    const { agent, dispose } = exists
      ? await agents.resume({ resumeSessionId: id, agentOptions }).catch((error) => {
          throw this.#lost(id, messageOf(error));
        })
      : await agents.create({ sessionId: id, agentOptions, meta });
    releases.push(dispose, () => sessions.flush(agent.session));
    return agent;
  }

  #lost(id: string, why: string): DataNetError {
    const where = this.#root ? "Harness's home" : this.#places.dir;
    const advice = "Resume with the folder that the network ran with.";
    return new DataNetError(
      "harness-session-lost",
      `The session "${id}" cannot be read from ${where}: ${why}. ${advice}`,
    );
  }
}

/** Releases each, last first, whatever the others do. Throws the first failure. */
async function releaseAll(releases: Opened["releases"]): Promise<void> {
  const failures: unknown[] = [];
  for (const release of releases.toReversed()) await (async () => release())().catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
