import type { AgentConfig } from "../agent/config.ts";
import type { EventName } from "../events/events.ts";
import type { NodeKind } from "../graph/kind.ts";
import { choices } from "../input/choices.ts";
import { fitsPattern } from "../input/wildcard.ts";
import { boundTool } from "../packs/bindings.ts";
import type { Entry } from "../packs/catalog.ts";
import type { NodeComponent, PresetComponent, ToolboxComponent } from "../packs/pack.ts";
import type { Skill } from "../skills/skill.ts";
import type { BoundTool } from "../tools/toolset.ts";
import type { Capability, CapabilityParts, HostComponent, Scope } from "./capability.ts";
import type { Mounted } from "./mount.ts";
import { invalid, type Switchboard } from "./switchboard.ts";

/** A handler of any event. */
export type Handle = (event: { agent: string }, scope: Scope) => unknown;

/** All that the components that are on add, by name. It is made whole, so that a clash changes nothing. */
export class Contributions {
  readonly tools = new Map<string, BoundTool>();
  readonly toolboxes = new Map<string, readonly string[]>();
  readonly skills = new Map<string, Skill & { capability: string }>();
  readonly hostComponents = new Map<string, { component: HostComponent; capability: string }>();
  readonly handlers = new Map<string, { capability: Capability; handle: Handle }[]>();
  readonly roles = new Map<string, AgentConfig>();
  readonly templates = new Map<string, object>();
  readonly networkPresets = new Map<string, PresetComponent>();

  constructor(board: Switchboard, enabled: readonly Mounted[], isOn: (entry: Entry) => boolean) {
    const { catalog } = board;
    for (const { component } of board.capabilities) this.toolboxes.set(component.id, []);
    for (const mounted of enabled) this.#addParts(mounted);
    this.#bind(board, enabled);
    for (const entry of catalog.of<ToolboxComponent>("toolboxes"))
      this.toolboxes.set(entry.component.id, isOn(entry) ? entry.component.tools.flatMap(this.#toolsLike, this) : []);
    for (const { id, toolboxes = [], capability } of this.skills.values()) {
      const unknown = toolboxes.find((toolbox) => !this.toolboxes.has(toolbox));
      const subject = `The skill "${id}" of the capability "${capability}"`;
      if (unknown)
        throw invalid(`${subject} grants no such toolbox "${unknown}". ${choices(unknown, this.toolboxes.keys())}`);
    }
    for (const mounted of enabled) this.#addHandlers(mounted);

    const nodes = catalog.of<NodeComponent>("nodes").flatMap((entry) => (isOn(entry) ? entry.component : []));
    const roleIds = nodes.flatMap(({ id, role }) => (role ? id : []));
    for (const { id, description, role, node } of nodes) {
      if (node) this.templates.set(id, node);
      const roles =
        role?.roles && roleIds.filter((other) => role.roles?.some((name) => name === "*" || name === other));
      const added = board.equipment.get(id) ?? board.equipment.get("*");
      const equipped = added && { toolboxes: [...(role?.toolboxes ?? []), ...added] };
      const model = board.models.get(id);
      const changes = { ...(roles && { roles }), ...equipped, ...(model && { model }) };
      if (role) this.roles.set(id, { name: id, description, ...role, ...changes });
    }
    for (const { component } of catalog.of<PresetComponent>("network_presets").filter(isOn))
      this.networkPresets.set(component.id, component);
  }

  #addParts({ id: capability, parts }: Mounted): void {
    const { tools = [], skills = [], hostComponents = {} } = parts;
    for (const tool of tools) claim(this.tools, "tool", tool.name, { tool, capability });
    for (const skill of skills) claim(this.skills, "skill", skill.id, { ...skill, capability });
    for (const [name, component] of Object.entries(hostComponents))
      claim(this.hostComponents, "host component", name.toLowerCase(), { component, capability });
    this.toolboxes.set(
      capability,
      tools.map(({ name }) => name),
    );
  }

  #bind({ bindings }: Switchboard, enabled: readonly Mounted[]): void {
    for (const [id, binding] of bindings) {
      const { capability, tool: name, subject } = binding;
      const rival = this.tools.get(id)?.capability;
      if (capability && rival && (rival !== capability || id !== name))
        throw invalid(`${subject}: the capability "${rival}" has a tool of this name. Use another id.`);
      const target = enabled.find((each) => each.id === capability)?.parts.tools?.find((tool) => tool.name === name);
      if (target) this.tools.set(id, { tool: boundTool(id, binding, target), capability });
    }
  }

  #toolsLike(id: string): string[] {
    return id.endsWith("*") ? [...this.tools.keys()].filter((name) => fitsPattern(id, name)) : [id];
  }

  #addHandlers({ capability, parts }: Mounted): void {
    for (const [name, handle] of handlersOf(parts)) {
      if (handle) this.handlers.getOrInsert(name, []).push({ capability, handle });
    }
  }
}

function claim<Owned extends { capability?: string | undefined }>(
  map: Map<string, Owned>,
  what: string,
  name: string,
  owned: Owned,
): void {
  const rival = map.get(name)?.capability;
  if (rival)
    throw invalid(`The capabilities "${rival}" and "${owned.capability}" both have a ${what} named "${name}".`);
  map.set(name, owned);
}

function handlersOf({ on = {}, guards = [], context: { guides, tail } = {} }: CapabilityParts) {
  // Most have nothing for most agents, and nothing needs no checking.
  const giving = (
    field: string,
    part?: (agent: string, scope: Scope) => { length: number } | undefined,
  ): Handle | undefined =>
    part &&
    (({ agent }, scope) => {
      const given = part(agent, scope);
      return given === undefined || given?.length === 0 ? undefined : { [field]: given };
    });
  return [
    ...Object.entries(on),
    ...guards.map((guard) => ["tool/native-before", guard]),
    ["context/prepare", giving("guides", guides)],
    ["context/tail", giving("tail", tail)],
  ] as [EventName, Handle | undefined][];
}

/** The kinds of node of some capabilities, of which no two may have one name. */
export function kindsOf(capabilities: readonly Capability[]) {
  const kinds = new Map<string, { kind: NodeKind; capability: string }>();
  for (const { id, nodeKinds = [] } of capabilities) {
    for (const kind of nodeKinds) {
      if (kinds.has(kind.kind) || ["value", "text", "agent"].includes(kind.kind))
        throw invalid(`The capability "${id}" adds the node kind "${kind.kind}", which is taken.`);
      kinds.set(kind.kind, { kind, capability: id });
    }
  }
  return kinds;
}
