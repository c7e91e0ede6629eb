import { messageOf } from "@datanet/effect";
import { AnyNode } from "../graph/shapes.ts";
import { choices } from "../input/choices.ts";
import { parse } from "../input/parse.ts";
import { type Catalog, type Entry, inOrder } from "./catalog.ts";
import type { Profile } from "./manifest.ts";
import { expandPreset, type Parameter } from "./network-preset.ts";
import {
  type CapabilityComponent,
  invalidPack,
  type NodeComponent,
  type PresetComponent,
  type Resources,
  type ToolboxComponent,
} from "./pack.ts";

const idsOf = (entries: Entry[]) => entries.map(({ component }) => component.id);
const rolesIn = (catalog: Catalog) =>
  idsOf(catalog.of<NodeComponent>("nodes").filter(({ component }) => component.role));
const toolboxesIn = (catalog: Catalog) => idsOf([...catalog.of("toolboxes"), ...catalog.of("capabilities")]);

/** Refuses a profile that names a role or a toolbox that no pack has. With no roles, it has nobody to configure. */
export function checkRoles(catalog: Catalog, origin: string, { equip = {}, models = {} }: Profile): void {
  const roles = rolesIn(catalog);
  if (roles.length === 0) return;
  refuseUnknown(`${origin}: equip`, Object.keys(equip), [...roles, "*"], "is not a role");
  refuseUnknown(`${origin}: equip`, Object.values(equip).flat(), toolboxesIn(catalog), "is not a toolbox");
  refuseUnknown(`${origin}: models`, Object.keys(models), roles, "is not a role");
}

/** Refuses a component that names what no pack has. A network preset comes to require the nodes that it uses. */
export function linkReferences(catalog: Catalog, toolIds: readonly string[]): void {
  const nodes = catalog.of<NodeComponent>("nodes");
  const roles = rolesIn(catalog);
  const toolboxes = toolboxesIn(catalog);
  const unbound = `is not in any tool-bindings.json, where a pack lists a tool as { "tools": { TOOL: { "capability": ID } } }`;

  for (const { file, component } of catalog.of<ToolboxComponent>("toolboxes")) {
    const exact = component.tools.filter((id) => !id.endsWith("*"));
    refuseUnknown(`${file}: tools`, exact, toolIds, unbound);
  }
  for (const entry of catalog.of<CapabilityComponent>("capabilities")) resourcesOf(catalog, entry);
  for (const { file, component } of nodes) {
    const { id, role = {}, node } = component;
    const named = role.tools?.filter((tool) => typeof tool === "string");
    refuseUnknown(`${file}: role.tools`, named, toolIds, unbound);
    refuseUnknown(`${file}: role.toolboxes`, role.toolboxes, toolboxes, "is not a toolbox");
    refuseUnknown(`${file}: role.roles`, role.roles, [...roles, "*"], "is not a role");
    if (node && !JSON.stringify(node).includes("{{")) parse(AnyNode, { id, ...node }, "invalid-pack", `${file}: node`);
  }

  const templates = new Map(nodes.flatMap(({ component: { id, node } }) => (node ? [[id, node]] : [])));
  const presets = catalog.of<PresetComponent>("network_presets").filter((entry) => catalog.own.has(entry));
  for (const { file, component: preset, requires } of presets) {
    const samples = Object.entries(preset.parameters ?? {}).map(([name, parameter]) => [name, sampleOf(parameter)]);
    try {
      expandPreset(preset, Object.fromEntries(samples), templates);
    } catch (error) {
      throw invalidPack(`${file}: ${messageOf(error)}`);
    }
    for (const { role, template } of preset.topology.nodes ?? []) {
      const fixedRole = typeof role === "string" && !role.includes("{{") ? [role] : [];
      refuseUnknown(`${file}: topology.nodes.role`, fixedRole, roles, "is not a role");
      requires.push(...nodes.filter(({ component }) => [role, template].includes(component.id)));
    }
  }
  inOrder(catalog.entries);
}

/** What a capability's `resources` name. They are its own pack's, and hold no code. */
export function resourcesOf(catalog: Catalog, { component, pack, file }: Entry<CapabilityComponent>): Resources {
  const own = (entry: Entry) => entry.kind !== "capabilities";
  const entries = (component.resources ?? []).map((name) =>
    catalog.find(`${pack?.name}:${name}`, `${file}: resources`, own),
  );
  const of = <Component>(kind: string) =>
    entries.flatMap((entry) => (entry.kind === kind ? [entry.component as Component] : []));
  return { nodes: of("nodes"), toolboxes: of("toolboxes"), networkPresets: of("network_presets") };
}

function refuseUnknown(subject: string, names: readonly string[] = [], valid: readonly string[], problem: string) {
  const unknown = names.find((name) => !valid.includes(name));
  if (unknown !== undefined) throw invalidPack(`${subject}: "${unknown}" ${problem}. ${choices(unknown, valid)}`);
}

/** A value with which to try the topology out. */
function sampleOf({ type, min, max = Infinity, choices, default: given }: Parameter): unknown {
  const size = Math.min(Math.max(min ?? 1, 1), max);
  const text = choices?.[0] ?? "sample";
  if (given !== undefined) return given;
  if (type === "list") return Array.from({ length: Math.min(size, 1000) }, () => text);
  return { integer: Math.ceil(size), number: size, string: text, boolean: true }[type];
}
