import { DataNetError, type ResumeOptions, type Store } from "@datanet/core";
import { resolveModel } from "@datanet/executor-minimal";
import type { Agent } from "datanet";
import type { TaskOptions } from "../options.ts";
import type { Location } from "../store/location.ts";
import type { Opened } from "../store/stored.ts";
import { requireTrust, signed } from "../store/trust.ts";
import { differences, Settings, settingsFrom, storable } from "./settings.ts";
import { termsOf } from "./terms.ts";
import { workspaceAgent } from "./workspace.ts";

/** A conversation that is ready to be driven. */
export interface Conversation {
  agent: Agent;
  store: Store;
  /** The store, as later commands must name it. */
  location: Location;
  settings: Settings;
  /** What to run or resume with. */
  terms: ResumeOptions;
}

/** What was saved with a conversation, and whether a task of it has yet to end. */
export interface Saved {
  settings: Settings;
  unfinished: boolean;
}

/** What was saved under an id, if anything. It throws unless that may be driven from here. */
export async function savedUnder({ runtime, location }: Opened, id: string): Promise<Saved | undefined> {
  const reader = await runtime.agent({ id });
  const state = await reader.state();
  await reader.close();
  if ((await runtime.store.read(id, { limit: 1 })).length === 0) return undefined;
  const { data: settings } = Settings.safeParse(state.header.settings);
  if (!settings) {
    const message = `"${id}" was not started by this command, which lacks its tools.`;
    throw new DataNetError("foreign-conversation", `${message} Go on with it in the program that started it.`);
  }
  requireTrust(location, id, state.header.settings);
  return { settings, unfinished: state.work(state.root ?? "")?.queue.some((run) => !run.halt) ?? false };
}

/** Checks the options and sets the agent up. It stores nothing. */
export async function openConversation(
  { runtime, location }: Opened,
  id: string,
  options: TaskOptions,
  saved: Settings | undefined,
): Promise<Conversation> {
  const settings = settingsFrom(options, saved);
  const { baseUrl, price, contextWindow, dir } = settings;
  // The settings have had their say on the base URL, and "none" must not fall back on the variable.
  const env = { ...process.env, DATANET_BASE_URL: undefined };
  const model = resolveModel(settings.model, { baseUrl, price, contextWindow, env });
  const config = workspaceAgent(dir, location);
  const terms = termsOf(options, settings, config.tools);
  const checks = settings.checks.map((command) => ({ command, cwd: dir }));
  const kept = signed(location, id, storable(settings));
  const changed = saved ? differences(saved, storable(settings)) : [];
  if (changed.length > 0 && (await runtime.store.info(id))?.owned) {
    // The owner does the work, so it would go on in its own folder, and call its own checks this task's.
    const problem = `"${id}" is running in another process, with other settings (${changed.join(", ")}).`;
    throw new DataNetError("network-busy", `${problem} Wait for it, cancel it, or leave those as they are.`);
  }
  return {
    agent: await runtime.agent({ id, model, checks, ...config }),
    store: runtime.store,
    // With no signature, only naming the store opens this conversation again.
    location: { ...location, named: location.named || !kept.signature },
    settings,
    terms: { ...terms, settings: kept },
  };
}
