import { Json } from "@datanet/effect";
import * as z from "zod";
import { defineCapability } from "../capability/capability.ts";
import { choices } from "../input/choices.ts";
import type { NetworkState } from "../network/state.ts";
import { pageOf } from "../text/page.ts";
import { type DecisionContext, defineTool, definitionOf, type Forward } from "../tools/tool.ts";
import type { BoundTool } from "../tools/toolset.ts";
import type { Change } from "./change.ts";
import { ValuePath } from "./facts.ts";
import { type AnyNode, isAgent, isText } from "./shapes.ts";

const PAGE_NODES = 200;

const node = z.string().describe("The node's id");
const offset = z.int().nonnegative().optional().describe("Where the last page said to go on");

/** The tools of a node's kind, and those that it names itself. */
function exposedBy(network: NetworkState, node: AnyNode): Map<string, BoundTool> {
  const { kind, capability } = network.composition.nodeKinds.get(node.kind) ?? {};
  const named = ("tools" in node ? (node.tools ?? []) : []).flatMap(
    (name) => network.composition.tools.get(name) ?? [],
  );
  return new Map(
    [...(kind?.tools ?? []).map((tool) => ({ tool, capability })), ...named].map((bound) => [bound.tool.name, bound]),
  );
}

const accessFor = ({ tool }: BoundTool) => (tool.effect === "read" ? "read" : "write");

const list = defineTool({
  name: "node_list",
  description: "List the nodes of the network that you can read or write.",
  input: z.object({ offset }),
  effect: "read",
  run({ offset = 0 }, { network, agent }) {
    const [read, write] = [
      new Set(network.access.reachable(agent, "read")),
      new Set(network.access.reachable(agent, "write")),
    ];
    const ids = [...new Set([...read, ...write])].filter((id) => id !== agent).sort();
    const lines = ids.slice(offset, offset + PAGE_NODES).map((id) => {
      const { kind, description } = network.vertex(id).node;
      const access = [read.has(id) && "read", write.has(id) && "write"].filter(Boolean).join(" and ");
      return `${id} (${kind}; ${access})${description ? `: ${description}` : ""}`;
    });
    if (offset + PAGE_NODES < ids.length)
      lines.push(`[${ids.length} in all. Go on with offset ${offset + PAGE_NODES}.]`);
    return lines.join("\n") || "There are none.";
  },
});

const ReadInput = z.object({ node, offset });

const readStored = defineTool({
  name: "node_read",
  description: "",
  input: ReadInput,
  effect: "read",
  run({ node: id, offset = 0 }, { network }) {
    const { node, version } = network.vertex(id);
    const content = isText(node) ? (node.text ?? "") : JSON.stringify(isAgent(node) ? { role: node.role } : node.value);
    const { text, next } = pageOf(content, offset);
    const more = next === undefined ? "" : `; ${content.length} characters, go on with offset ${next}`;
    const tools = [...exposedBy(network, node).values()].map(
      ({ tool }) => `\nTool for node_invoke: ${JSON.stringify(definitionOf(tool))}`,
    );
    return `[${id}: ${node.kind}, version ${version}${more}]${offset ? "" : tools.join("")}\n${text}`;
  },
});

const read = defineTool({
  name: "node_read",
  description: "Read a node: its value or text, a page at a time, and the tools that it has.",
  input: ReadInput,
  effect: "read",
  forward(input, { network, agent }): Forward {
    network.access.require(agent, input.node, "read");
    const { node } = network.vertex(input.node);
    if (!isText(node) || node.path === undefined) return { tool: readStored, input };
    return { tool: "read_file", input: { path: node.path, offset: input.offset } };
  },
});

const WriteInput = z
  .object({
    node,
    value: Json.optional().describe("A value node's new value, or with `path` that part of it"),
    path: ValuePath.optional(),
    text: z.string().optional().describe("A text node's new text, or with `old` what replaces that"),
    old: z.string().min(1).optional(),
    append: z.string().optional().describe("Text to add at the end"),
    version: z.int().optional().describe("The version that you read, so as not to overwrite another's change"),
  })
  .refine(({ value, text, append }) => [value, text, append].filter((given) => given !== undefined).length === 1, {
    error: "give exactly one of value, text and append",
  })
  .refine(({ value, path, text, old }) => (old === undefined || text !== undefined) && (!path || value !== undefined), {
    error: "old goes with text, and path with value",
  });

function changeOf({ node: id, value, path, text, old, append, version }: z.infer<typeof WriteInput>): Change {
  if (value !== undefined) return { type: "set", id, value, path, version };
  if (text === undefined) return { type: "append", id, text: append ?? "", version };
  return old === undefined ? { type: "write", id, text, version } : { type: "edit", id, old, new: text, version };
}

const writeStored = defineTool({
  name: "node_write",
  description: "",
  input: WriteInput,
  decide: (input, { network, agent }) => ({
    facts: network.plan(changeOf(input), agent),
    result: `Written. "${input.node}" is at version ${network.vertex(input.node).version + 1}.`,
  }),
});

const write = defineTool({
  name: "node_write",
  description: "Change a node's value or text.",
  input: WriteInput,
  forward(input, { network, agent }): Forward {
    network.access.require(agent, input.node, "write");
    const { node } = network.vertex(input.node);
    const change = changeOf(input);
    if (!isText(node) || node.path === undefined || change.type === "set") return { tool: writeStored, input };
    if (input.version !== undefined) throw new Error(`"${node.id}" is a file, and has no version. Use old and text.`);
    if (change.type === "edit")
      return { tool: "edit_file", input: { path: node.path, old: change.old, new: change.new } };
    const append = input.append === undefined ? {} : { append: true };
    return { tool: "write_file", input: { path: node.path, content: input.text ?? input.append, ...append } };
  },
});

function invocation(
  { node: id, tool, input }: { node: string; tool: string; input: unknown },
  { network, agent }: DecisionContext,
): Forward {
  if (network.access.budgetAt(agent, id, "write") === undefined) network.access.require(agent, id, "read");
  const tools = exposedBy(network, network.vertex(id).node);
  const bound = tools.get(tool);
  if (!bound) throw new Error(`"${id}" has no tool "${tool}". ${choices(tool, tools.keys())}`);
  network.access.require(agent, id, accessFor(bound));
  return { ...bound, input, node: id };
}

const invoke = defineTool({
  name: "node_invoke",
  description: "Call one of a node's own tools. node_read lists them.",
  input: z.object({ node, tool: z.string(), input: z.record(z.string(), z.unknown()).default({}) }),
  forward: invocation,
});

/** Lets agents list, read, write and invoke the nodes that their edges lead to. */
export const graphTools = defineCapability({ id: "graph", tools: [list, read, write, invoke] });
