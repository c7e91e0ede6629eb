import { existsSync } from "node:fs";
import { DataNetError, Network, type ResumeOptions, type Store } from "@datanet/core";
import { resolveModel } from "@datanet/executor-minimal";
import type { Agent } from "datanet";
import type { TaskOptions } from "../options.ts";
import { trustedProject } from "../project/consent.ts";
import type { Location } from "../store/location.ts";
import type { Opened } from "../store/stored.ts";
import { isImported, requireTrust, signed } from "../store/trust.ts";
import { teamFrom } from "../team/choice.ts";
import { reportMissing } from "./imported.ts";
import { namedPacks } from "./named-packs.ts";
import { differences, Settings, settingsFrom, storable } from "./settings.ts";
import { termsOf } from "./terms.ts";
import { INSTRUCTIONS, mountPacks } from "./workspace.ts";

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

/** What was saved with a conversation, and whether a task of it has yet to end. An import has no settings. */
export interface Saved {
  settings: Settings | undefined;
  unfinished: boolean;
}

/** What was saved under an id, if anything. It throws unless that may be driven from here. */
export async function savedUnder({ store, location }: Opened, id: string): Promise<Saved | undefined> {
  const reader = await Network.open({ id, store });
  const state = await reader.state();
  await reader.close();
  if ((await store.read(id, { limit: 1 })).length === 0) return undefined;
  const { data: settings } = Settings.safeParse(state.header.settings);
  if (!settings && !isImported(state.header.settings)) {
    const message = `"${id}" was not started by this command, which lacks its tools.`;
    throw new DataNetError("foreign-conversation", `${message} Go on with it in the program that started it.`);
  }
  requireTrust(location, id, state.header.settings);
  return { settings, unfinished: state.work(state.root ?? "")?.queue.some((run) => !run.halt) ?? false };
}

/** Checks the options and sets the agent up, until the store is closed. It stores nothing. */
export async function openConversation(
  opened: Opened,
  id: string,
  options: TaskOptions,
  stored: Saved | undefined,
): Promise<Conversation> {
  const { store, location } = opened;
  const saved = stored?.settings;
  const team = teamFrom(options, stored);
  const folder = options.config === false ? undefined : projectFolder(saved);
  const project = folder === undefined ? undefined : await trustedProject(folder);
  const { config = {} } = project ?? {};
  const named = namedPacks(options.pack, saved?.packs);
  const settings = { ...settingsFrom(options, saved, config), team, project: folder, packs: named.kept };
  const { baseUrl, price, contextWindow, dir } = settings;
  // The settings have had their say on the base URL, and "none" must not fall back on the variable.
  const env = { ...process.env, DATANET_BASE_URL: undefined };
  const model = resolveModel(settings.model, { baseUrl, price, contextWindow, env });
  const changed = saved ? differences(saved, storable(settings)) : [];
  if (changed.length > 0 && (await store.info(id))?.owned) {
    // The owner does the work, so it would go on in its own folder, and call its own checks this task's.
    const problem = `"${id}" is running in another process, with other settings (${changed.join(", ")}).`;
    throw new DataNetError("network-busy", `${problem} Wait for it, cancel it, or leave those as they are.`);
  }

  const runtime = await mountPacks(opened, settings, project, named);
  opened.beforeClosing(runtime.close);
  const terms = termsOf(options, settings, config, runtime.composition);
  const checks = settings.checks.map((command) => ({ command, cwd: dir }));
  // In a team, the roles bring the instructions and the tools.
  const alone = { instructions: INSTRUCTIONS, tools: ["memory_read", "memory_write"] };
  const own = { id, model, checks, limits: config.limits, ...(!team && alone) };
  // A stored team has its graph, and needs no preset that may have gone since.
  const agent = await (team && !stored ? runtime.team({ ...own, ...team }) : runtime.agent(own));
  if (stored && !saved) await reportMissing(agent, store);
  const kept = signed(location, id, storable(settings));
  return {
    agent,
    store,
    // With no signature, only naming the store opens this conversation again.
    location: { ...location, named: location.named || !kept.signature },
    settings,
    terms: { ...terms, settings: kept },
  };
}

/** A conversation keeps its project's rules wherever it is resumed, unless the project has moved. */
const projectFolder = (saved: Settings | undefined) =>
  saved && (saved.project === undefined || existsSync(saved.project)) ? saved.project : process.cwd();
