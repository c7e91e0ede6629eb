import { component, defineFact } from "@datanet/effect";
import * as z from "zod";
import { defineCapability } from "../capability/capability.ts";
import { defineTool } from "../tools/tool.ts";

/** In characters. All of it must fit one tool result. */
const LONGEST_MEMORY = 100_000;

const memoryWritten = defineFact(
  "memory/written",
  z.object({ agent: z.string(), text: z.string(), append: z.boolean() }),
);
type Memories = Map<string, string>;

const written = (before = "", text: string, append: boolean) => (append && before ? `${before}\n${text}` : text);

const read = defineTool<object, Memories>({
  name: "memory_read",
  description: "Read your private notes. They outlast this conversation's summaries, and no other agent can see them.",
  input: z.object({}),
  effect: "read",
  run: (_, { state, agent }) => state.get(agent) || "Your memory is empty.",
});

const write = defineTool<{ text: string; replace?: boolean | undefined }, Memories>({
  name: "memory_write",
  description: "Add Markdown to your private notes, or with `replace` put it in place of all of them.",
  input: z.object({ text: z.string(), replace: z.boolean().optional() }),
  decide({ text, replace = false }, { state, agent }) {
    const { length } = written(state.get(agent), text, !replace);
    if (length > LONGEST_MEMORY) {
      throw new Error(`Your memory holds at most ${LONGEST_MEMORY} characters. Replace it with a shorter version.`);
    }
    return { facts: [memoryWritten({ agent, text, append: !replace })], result: `Saved. It has ${length} characters.` };
  },
});

/** Each agent's private Markdown. Its tools take no agent's id, so none can reach another's. */
export const memory = defineCapability({
  id: "memory",
  state: component(
    (): Memories => new Map(),
    (memories, fact) => {
      if (!memoryWritten.is(fact)) return memories;
      const { agent, text, append } = fact.data;
      return memories.set(agent, written(memories.get(agent), text, append));
    },
    undefined,
    { name: "memory", reads: [memoryWritten] },
  ),
  tools: [read, write],
});
