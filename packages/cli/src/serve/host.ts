import { DataNetError } from "@datanet/core";
import type { ServerOptions, SettingsKeeper, Start } from "@datanet/server";
import { createRuntime } from "datanet";
import { forkSettings } from "../commands/fork.ts";
import { trustCommand, trustedProject } from "../project/consent.ts";
import { isTrusted } from "../project/presets.ts";
import type { Opened } from "../store/stored.ts";
import { isSigned, requireEmptyInbox, signed } from "../store/trust.ts";
import { modelNamed } from "../task/models.ts";
import { namedPacks } from "../task/named-packs.ts";
import { checksOf, differences, dirFrom, Settings, scopeOf, settingsFrom, storable } from "../task/settings.ts";
import { termsOf } from "../task/terms.ts";
import { mountPacks } from "../task/workspace.ts";
import type { ServeOptions } from "./options.ts";

/** The team pack's parameters that hold no command. The workspace confines those that name files to `--dir`. */
const TEXT_PARAMETERS = [
  "review.concerns",
  ...["csv", "sqlite", "encoding", "delimiter", "header"].map((name) => `analysis.${name}`),
];

/** A server may go on with its networks on another model, and never with other tools or in another folder. */
const MAY_CHANGE = ["model", "baseUrl", "price", "contextWindow"];

/** What the options let requests use. */
export async function hostFrom(opened: Opened, options: ServeOptions): Promise<ServerOptions> {
  const folder = options.config === false ? undefined : process.cwd();
  const project = folder === undefined ? undefined : await trustedProject(folder);
  const { config = {} } = project ?? {};
  // Stored as a named pack, so that `datanet resume` gives a network the tools that it had here.
  const named = namedPacks(["@datanet/multi-agent", ...(options.pack ?? [])], undefined);
  const { executor, sandbox } = options;
  const setUp = { dir: dirFrom(options, undefined), executor, sandbox, project: folder, packs: named.kept };
  const settings: Settings = { ...settingsFrom(options, undefined, config), ...setUp };
  const model = modelNamed(settings.model, settings);
  const runtime = await mountPacks(opened, setUp, project, named, (name) => modelNamed(name, settings));
  opened.beforeClosing(runtime.close);
  const { limits, permissions } = termsOf(options, settings, config, runtime.composition);
  const checks = checksOf(settings);
  return {
    runtime,
    defaultScope: scopeOf(settings),
    presets: { model, checks, limits: { ...config.limits, ...limits } },
    whyOff: (preset) =>
      preset.trust === "project" && !isTrusted(process.cwd(), preset)
        ? `It is not trusted as it is now. Read it, then run: ${trustCommand(process.cwd())}`
        : undefined,
    textParameters: TEXT_PARAMETERS,
    permissions,
    settings: keeperOf(opened, storable(settings)),
  };
}

/** With no model, a server still shows the store and takes decisions, as for the agents of a user's own program. */
export async function viewerOf(opened: Opened): Promise<ServerOptions> {
  // It runs no agent, so it has no reason to run a pack's code.
  delete process.env.DATANET_COMPONENT_ROOT;
  const runtime = await createRuntime({ store: opened.store });
  opened.beforeClosing(runtime.close);
  return {
    runtime,
    settings: { of: async () => null, ofFork: (id, as, at) => forkSettings(opened, id, as, at), serves: () => false },
    notice: "No model is set, so this server runs no agent. To start networks here, give --model.",
  };
}

/** `run` and `resume` store settings without `served`, so a conversation is the server's only until they take it. */
function keeperOf(opened: Opened, settings: Settings): SettingsKeeper {
  const { store, location } = opened;
  if (!location.named && !signed(location, "", {}).signature) {
    const problem =
      "Your home folder cannot keep a secret, so the server could not tell its networks from a stranger's.";
    throw new DataNetError("untrusted-store", `${problem} Name the store with --store.`);
  }
  return {
    async of(id, start) {
      await requireEmptyInbox(store, location, id);
      return signed(location, id, { ...settings, ...chosenBy(start), served: true });
    },
    ofFork: (id, as, at) => forkSettings(opened, id, as, at),
    serves(id, stored) {
      const { data: saved } = Settings.safeParse(stored);
      if (!saved || Object(stored).served !== true || !(location.named || isSigned(location, id, stored))) return false;
      const changed = differences(saved, settings).filter((name) => !MAY_CHANGE.includes(name));
      return changed.length === 0 && saved.executor === settings.executor;
    },
  };
}

function chosenBy(start: Start): Pick<Settings, "team" | "preset"> {
  if (!("network" in start)) return "preset" in start ? start : {};
  const written = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const params = Object.entries(start.params).map(([name, value]) => `${name}=${written(value)}`);
  return { team: { network: start.network, params } };
}
