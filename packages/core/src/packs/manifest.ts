import * as z from "zod";
import { AgentConfigShape } from "../agent/config.ts";
import { ComponentId } from "../capability/capability.ts";
import { ToolName } from "../tools/tool.ts";
import { Parameter, Topology } from "./network-preset.ts";

/** The folder of each kind of component, by its field in a pack. */
export const FOLDERS = {
  nodes: "nodes",
  capabilities: "capabilities",
  toolboxes: "toolboxes",
  networkPresets: "network_presets",
} as const;

/** A kind of component, named as its folder is. */
export type ComponentKind = (typeof FOLDERS)[keyof typeof FOLDERS];

const Names = z.array(z.string());
const File = z.string().min(1);
const Fields = z.record(z.string(), z.unknown());
const schemaField = { $schema: z.string().optional() };

/** What every component declares. */
export const Common = z.strictObject({
  id: ComponentId,
  description: z.string().optional(),
  requires: Names.describe("Components that must be on: ID, KIND/ID, or either after PACK:").optional(),
  enabled: z.boolean().describe("True by default. A profile overrides it.").optional(),
});
const Manifest = Common.extend(schemaField);

/** What a capability declares besides its code. */
export const capabilityFields = {
  resources: Names.describe("Nodes, toolboxes or network presets of this pack, handed to its set-up.").optional(),
  optional: z.boolean().describe("If its set-up fails, the rest go on without it.").optional(),
  guards: z.literal(false).describe("It has no guard, so if it is optional even its import may fail.").optional(),
  "component-extension": z.string().describe("A module for a native host to load: a package, or ./FILE.").optional(),
};

/** The `component.json` of each kind. Paths are relative to it. */
export const MANIFESTS = {
  nodes: Manifest.extend({
    role: AgentConfigShape.omit({ name: true, description: true, checks: true })
      .extend({
        model: z.string().optional(),
        tools: Names.optional(),
        output: Fields.describe("The JSON Schema of its final reply.").optional(),
        executor: z.string().optional(),
      })
      .optional(),
    prompt: File.describe("A file that holds the role's instructions.").optional(),
    node: Fields.describe("A template: a node without its id.").optional(),
  }).refine(({ prompt, role }) => !(prompt && role?.instructions), "give prompt or role.instructions, and not both"),
  capabilities: Manifest.extend({
    ...capabilityFields,
    entry: File.describe("A module whose default export is the capability."),
  }),
  toolboxes: Manifest.extend({
    tools: Names.describe("Ids from tool-bindings.json, or the start of tools' names and *."),
  }),
  network_presets: Manifest.extend({
    parameters: z.record(z.string(), Parameter).optional(),
    topology: z.union([File, Topology], "expected a file's name, or an object with root, nodes and edges"),
    guide: File.optional(),
  }),
};

const NativeTools = z.record(z.string(), z.strictObject({ tool: z.string(), options: Fields.optional() }));

/** What a tool id stands for. */
export const ToolBinding = z
  .strictObject({
    capability: z.string().describe("With PACK: before it, the tool is absent when that pack is.").optional(),
    tool: z.string().describe("The capability's name for the tool. By default, the id.").optional(),
    native: NativeTools.describe("A host's own tool, by the kind of executor.").optional(),
    fallback: NativeTools.describe("As native, but only while the capability's pack is not loaded.").optional(),
    options: z
      .strictObject({
        description: z.string().optional(),
        approval: z.boolean().optional(),
        expiresInMs: z.number().positive().optional(),
      })
      .optional(),
    grants: Names.describe("Patterns of calls that the tool itself does not ask about.").optional(),
  })
  .refine(({ capability, native }) => capability || native, "give capability, native or both");
export type ToolBinding = z.output<typeof ToolBinding>;

/** A pack's `tool-bindings.json`. */
export const BindingsFile = z.strictObject({
  ...schemaField,
  tools: z.record(ToolName, ToolBinding),
});

/** Which components are on, the config of capabilities, and roles' further toolboxes and own models. */
export const Profile = z.strictObject({
  ...schemaField,
  components: z.record(z.string(), z.boolean()).optional(),
  config: z.record(z.string(), Fields).optional(),
  equip: z.record(z.string(), Names).describe('More toolboxes for a role, or with "*" for every role.').optional(),
  models: z.record(z.string(), z.string().min(1)).describe("A role's own model, as provider/name.").optional(),
});
export type Profile = z.output<typeof Profile>;
