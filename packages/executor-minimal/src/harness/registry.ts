import { type Composition, DataNetError } from "@datanet/core";
import type { HostComponent } from "@datanet/core/internal";
import { group } from "@datanet/effect";
import type { LoopComponent } from "../loop/view.ts";
import type { HarnessConfig } from "./config.ts";
import { switched } from "./switched.ts";

/** What marks a recipe's entry as the host's. */
export const HOST = "host:";

/** The only way from a name in a recipe to code. It may be asked more than once, so it must have no effects. */
export interface HostHarnessRegistry {
  /** The component for a lower-case id, for one session. For an id that it does not know: nothing, or an error. */
  mount(id: string, config: HarnessConfig): LoopComponent | HostComponent | undefined;
  /** The ids that it knows, for error messages. */
  ids?(config: HarnessConfig): Iterable<string>;
  /** When this changes, a session's tree is mounted again before its next stretch of work. */
  version?(config: HarnessConfig): string | number | undefined;
}

/** A host component's entry in a recipe: `host:` and the id in lower case. */
export function hostComponentId(id: string): string {
  if (typeof id === "string" && /^[\w-]+$/.test(id)) return HOST + id.toLowerCase();
  const rule = 'may hold only ASCII letters, digits, "_" and "-"';
  throw new DataNetError("invalid-recipe", `The id of a host component ${rule}, and ${JSON.stringify(id)} does not.`);
}

/** What a registry from {@link createHostRegistry} holds. */
export interface HostRegistryOptions {
  /** The host's own, by id. A function makes one for each session. */
  components?:
    | Readonly<
        Record<string, LoopComponent | HostComponent | ((config: HarnessConfig) => LoopComponent | HostComponent)>
      >
    | undefined;
  /** The ids of the capabilities' host components that may run. No others do. */
  admit?: readonly string[] | undefined;
  /** Where those are looked up. By default, the session's own composition. */
  composition?: ((config: HarnessConfig) => Composition | undefined) | undefined;
}

/** A registry of the host's own components, and of those that it admits from capabilities. */
export function createHostRegistry(options: HostRegistryOptions = {}): HostHarnessRegistry {
  const { components = {}, admit = [], composition: compositionOf = (config) => config.composition } = options;
  const idOf = (id: string) => hostComponentId(id).slice(HOST.length);
  const own = new Map(Object.entries(components).map(([id, component]) => [idOf(id), component]));
  const ids = [...Object.keys(components), ...admit].map(idOf);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new DataNetError("invalid-config", `The host component "${repeated}" is registered twice.`);
  return {
    ids: () => ids,
    version: (config) => (admit.length > 0 ? compositionOf(config)?.version : undefined),
    mount(id, config) {
      const component = own.get(id);
      if (component) return typeof component === "function" ? component(config) : component;
      const composition = compositionOf(config);
      if (ids.includes(id)) return admitted(id, composition);
      const capability = composition?.hostComponents.get(id)?.capability;
      if (capability) throw new Error(`the capability "${capability}" offers it, but the host has not admitted it.`);
      return undefined;
    },
  };
}

function admitted(id: string, composition: Composition | undefined): LoopComponent {
  if (!composition) throw new Error("it is admitted, but the registry has no composition to find it in.");
  const current = () => composition.hostComponents.get(id)?.component;
  const component = current();
  if (component) return switched(component as LoopComponent, () => current() === component);
  // A capability that is off has not been set up, so nobody can say which components it has.
  if (composition.capabilities.length > composition.enabled.length) return group([]);
  throw new Error("it is admitted, but no capability offers it.");
}
