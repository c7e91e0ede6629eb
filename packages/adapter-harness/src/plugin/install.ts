import { dirname, join, resolve } from "node:path";
import { Composition, ExecutorRegistry, loadPack, Network, type Pack, sqliteStore } from "@datanet/core";
import type { Context } from "@deepseek-ai/cordis";
import type { Agent } from "@deepseek-ai/dsh-agent";
import type { UserMessage } from "@deepseek-ai/dsh-llm";
import { Host } from "../host/host.ts";
import { BridgedExecutor, OUR_SESSIONS } from "../network/executor.ts";
import type { PluginConfig } from "./config.ts";
import { type Link, Root } from "./root.ts";

/** Harness's services that the plugin needs. */
export const inject = ["agents", "sessions", "llm", "tools", "systemPrompt"];

/** Makes each agent that Harness creates from now on the root of a network, whose id is that of its session. */
export async function install(ctx: Context, config: PluginConfig, ready: readonly Pack[] = []): Promise<void> {
  const packs = [...ready];
  for (const root of [config.extensionRoot].flat()) packs.push(await loadPack(root));
  const composition = await Composition.mount([], { packs, profiles: config.profile ? [config.profile] : [] });
  const path = resolve(config.store ?? ".datanet/store.db");
  const store = sqliteStore(path);
  const links = new Map<Agent, Link>();
  ctx.effect(() => async () => {
    await Promise.all([...links.values()].map((link) => link.close()));
    await composition.dispose();
    await store.close();
  });
  const preset = config.network === undefined ? undefined : composition.expandPreset(config.network, config.params);

  function connect(agent: Agent): Link {
    const { cwd = process.cwd(), origin } = agent.session.header;
    // A subagent of Harness's own is held to the same rules, and is no team.
    const graph = origin === "subagent" ? undefined : preset?.graph;
    const adopted = { agent, keepsTools: !graph, originals: new Map<string, UserMessage>() };
    let host: Host | undefined;
    const executor = new BridgedExecutor({
      root: agent.id,
      async connect(api) {
        host = new Host(ctx, api, { dir: join(dirname(path), "harness"), cwd }, adopted);
        return { host, isLost: false, async close() {} };
      },
    });
    const executors = new ExecutorRegistry([executor]);
    const { permissions } = config;
    const network = Network.open({
      id: agent.id,
      store,
      composition,
      executors,
      graph,
      permissions,
      agent: config.agent,
    });
    // The first task reports it.
    network.catch(() => {});
    return {
      network,
      originals: adopted.originals,
      isDriving: () => host?.isDriving(agent.id) ?? false,
      close: () => network.then((its) => its.close()).catch(() => {}),
    };
  }

  ctx.on("agent/created", ({ agent }) => {
    if (agent.id.startsWith(OUR_SESSIONS)) return;
    const link = connect(agent);
    links.set(agent, link);
    new Root(agent, link);
  });
  ctx.on("agent/disposed", ({ agent }) => {
    void links.get(agent)?.close();
    links.delete(agent);
  });
}
