import type { Capability, Composition } from "@datanet/core";
import type { Audit } from "@datanet/core/internal";
import { PresetMountError } from "./error.ts";

/** Refuses a preset that would be half there, or would reach sessions that never joined it. */
export function auditOf(preset: string, base: Composition, locate: (capability: string) => string): Audit {
  return (added) => {
    const on = added.flatMap(({ capability, off }) => (off ? [] : capability));
    const running = [...base.enabled.map(({ capability }) => capability), ...on];
    const provided = new Set(running.flatMap(({ provides = [] }) => provides));
    const taken = new Set(base.capabilities.flatMap(({ provides = [] }) => provides));

    const waiting = added.flatMap(({ capability: { id, needs = [] }, off }) => {
      // One that was switched off waits for nothing.
      if (off && !off.startsWith("it requires")) return [];
      const missing = needs.filter((service) => !provided.has(service)).map((service) => `"${service}"`);
      return missing.length > 0 ? { id, what: missing.join(" and ") } : [];
    });
    const leaks = on.flatMap((capability) => leaksOf(capability, taken).map((what) => ({ id: capability.id, what })));
    if (waiting.length + leaks.length === 0) return;
    const problems = [
      ...waiting.map(
        ({ id, what }) => `${locate(id)}: "${id}" waits for the service ${what}, which nothing that is on provides.`,
      ),
      ...leaks.map(
        ({ id, what }) =>
          `${locate(id)}: "${id}" would publish ${what} beyond the preset. Give it to the runtime instead.`,
      ),
    ];
    throw new PresetMountError(preset, problems.join(" "), {
      inactiveRows: waiting.map(({ id }) => id),
      leakedServices: leaks.map(({ id, what }) => `${id}: ${what}`),
    });
  };
}

/** A network's log outlasts any generation, and a native host and the runtime's services are the whole process's. */
function leaksOf(
  { state, nodeKinds = [], componentExtension, provides = [] }: Capability,
  taken: Set<string>,
): string[] {
  return [
    ...(state ? ["network state"] : []),
    ...nodeKinds.map(({ kind }) => `the node kind "${kind}"`),
    ...(componentExtension ? [`the native module "${componentExtension}"`] : []),
    ...provides.filter((service) => taken.has(service)).map((service) => `the runtime's service "${service}"`),
  ];
}
