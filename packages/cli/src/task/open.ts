import { existsSync } from "node:fs";
import { DataNetError, Network, type ResumeOptions, type Store } from "@datanet/core";
import type { Agent } from "datanet";
import { EXECUTORS, type TaskOptions } from "../options.ts";
import { GO_ON_ELSEWHERE, quote } from "../output/hints.ts";
import { err } from "../output/print.ts";
import { trustedProject } from "../project/consent.ts";
import type { Location } from "../store/location.ts";
import type { Opened } from "../store/stored.ts";
import { requireTrust, signed } from "../store/trust.ts";
import { teamFrom } from "../team/choice.ts";
import { reportMissing } from "./imported.ts";
import { modelNamed, priceWarning } from "./models.ts";
import { namedPacks } from "./named-packs.ts";
import { checksOf, differences, dirFrom, isForeign, Settings, scopeOf, settingsFrom, storable } from "./settings.ts";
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
  /** That of its root agent. */
  executor: string | undefined;
}

/** What was saved under an id, if anything. It throws unless that may be driven from here. */
export async function savedUnder({ store, location }: Opened, id: string): Promise<Saved | undefined> {
  const reader = await Network.open({ id, store });
  const state = await reader.state();
  await reader.close();
  if ((await store.read(id, { limit: 1 })).length === 0) return undefined;
  const { data: settings } = Settings.safeParse(state.header.settings);
  if (isForeign(state.header.settings)) {
    const message = `"${id}" was not started by this command, which lacks its tools.`;
    throw new DataNetError("foreign-conversation", `${message} ${GO_ON_ELSEWHERE}`);
  }
  requireTrust(location, id, state.header.settings);
  const unfinished = state.work(state.root ?? "")?.queue.some((run) => !run.halt) ?? false;
  return { settings, unfinished, executor: state.binding(state.root ?? "")?.executor };
}

/** Checks the options and sets the agent up, until the store is closed. It stores nothing. */
export async function openConversation(
  opened: Opened,
  id: string,
  options: TaskOptions,
  stored: Saved | undefined,
  mount = mountPacks,
): Promise<Conversation> {
  const { store, location } = opened;
  const saved = stored?.settings;
  const team = teamFrom(options, stored);
  const folder = options.config === false ? undefined : projectFolder(saved);
  const project = folder === undefined ? undefined : await trustedProject(folder);
  const { config = {} } = project ?? {};
  const named = namedPacks(options.pack, saved?.packs);
  const executor = executorFrom(options, stored);
  const preset = options.preset ?? saved?.preset;
  const sandbox = options.sandbox ?? saved?.sandbox;
  const setUp = { dir: dirFrom(options, saved), team, preset, executor, sandbox, project: folder, packs: named.kept };
  // A role's model is first needed once the settings are known.
  const runtime = await mount(opened, setUp, project, named, (name) => modelNamed(name, settings));
  opened.beforeClosing(runtime.close);
  // A new conversation takes its preset's model if nothing else names one. The agent joins the same mount.
  const seat = preset === undefined || saved ? undefined : await (await runtime.presets()).join(preset);
  const offered = typeof seat?.agent.model === "string" ? seat.agent.model : undefined;
  const settings: Settings = { ...settingsFrom(options, saved, { model: offered, ...config }), ...setUp };
  const model = modelNamed(settings.model, settings);
  const changed = saved ? differences(saved, storable(settings)) : [];
  if (changed.length > 0 && (await store.info(id))?.owned) {
    // The owner does the work, so it would go on in its own folder, and call its own checks this task's.
    const problem = `"${id}" is running in another process, with other settings (${changed.join(", ")}).`;
    throw new DataNetError("network-busy", `${problem} Wait for it, cancel it, or leave those as they are.`);
  }

  const checks = checksOf(settings);
  // A team's roles, or a preset, bring the instructions and the tools.
  const alone = { instructions: INSTRUCTIONS, tools: ["memory_read", "memory_write"] };
  const scope = stored ? (await store.info(id))?.scope : scopeOf(settings);
  const own = {
    id,
    ...(scope && { scope }),
    model,
    checks,
    limits: config.limits,
    preset,
    ...(!team && !preset && alone),
  };
  // A stored team has its graph, and needs no network preset that may have gone since.
  const agent = await (team && !stored ? runtime.team({ ...own, ...team }) : runtime.agent(own));
  await seat?.leave();
  requirePreset(agent, preset);
  const composition = agent.seat?.composition ?? runtime.composition;
  const terms = termsOf(options, settings, config, composition);
  const warnings = [
    offered &&
      offered !== settings.model &&
      !options.model &&
      `The preset names the model ${offered}. To use it, give --model.`,
    priceWarning(
      [...composition.roles.values()].map((role) => role.model),
      settings,
    ),
  ];
  for (const warning of warnings) if (warning) err.line(["yellow", "warning: "], warning);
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

/** A session is in one executor's log, so a conversation keeps the one that it began on, whatever had named it. */
function executorFrom({ executor }: TaskOptions, stored: Saved | undefined): string | undefined {
  const bound = stored?.executor;
  const chosen = stored?.settings?.executor;
  if (executor === undefined) return chosen ?? EXECUTORS.find((name) => name === bound);
  if (bound === undefined || executor === bound || executor === chosen) return executor;
  throw new DataNetError("usage", `This conversation began on the executor "${bound}", and stays so. Use a new --id.`);
}

/** Throws if the conversation has a preset that is not mounted, before a chat takes a task that could not run. */
function requirePreset({ preset, seat }: Agent, named: string | undefined): void {
  if (!preset || seat) return;
  const advice = named ? "" : ` Give --preset ${quote(preset.id)}.`;
  throw new DataNetError("preset-unavailable", `${preset.notice}${advice}`);
}

/** A conversation keeps its project's rules wherever it is resumed, unless the project has moved. */
const projectFolder = (saved: Settings | undefined) =>
  saved && (saved.project === undefined || existsSync(saved.project)) ? saved.project : process.cwd();
