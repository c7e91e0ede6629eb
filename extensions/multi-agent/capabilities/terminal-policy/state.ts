import { defineFact, runEnded } from "@datanet/core";
import { component, type Fact } from "@datanet/effect";
import * as z from "zod";

/** How many ended commands of one agent can still be read. */
const KEPT = 20;
const Named = z.object({ agent: z.string(), id: z.string() });

/** A command has gone to the background. */
export const commandBackgrounded = defineFact("command/backgrounded", Named.extend({ run: z.string() }));

/** A background command is over, and its agent has been told. */
export const commandEnded = defineFact("command/ended", Named.extend({ result: z.string() }));

/** The agent has been told that its final reply would kill the command. */
export const commandFlagged = defineFact("command/flagged", Named);

/** What the log knows of a background command. */
interface Entry {
  run: string;
  result?: string;
  flagged?: boolean;
}

/** By agent: how many background commands it has had, and the latest by id. */
export type Entries = Map<string, { count: number; byId: Map<string, Entry> }>;

function step(entries: Entries, fact: Fact): Entries {
  const { agent, id } = fact.data as z.infer<typeof Named>;
  const { count = 0, byId = new Map<string, Entry>() } = entries.get(agent) ?? {};
  const entry = byId.get(id);
  if (commandBackgrounded.is(fact)) {
    const ended = [...byId].filter(([, { result }]) => result !== undefined);
    for (const [old] of ended.slice(0, -KEPT)) byId.delete(old);
    entries.set(agent, { count: count + 1, byId: byId.set(id, { run: fact.data.run }) });
  } else if (runEnded.is(fact)) {
    for (const each of byId.values())
      if (each.run === id) each.result ??= "[It ended with the run that started it, and may not have finished.]";
  } else if (entry && commandEnded.is(fact)) entry.result = fact.data.result;
  else if (entry) entry.flagged = true;
  return entries;
}

/** The background commands. It offers no action, so nothing can start one again. */
export const entries = component((): Entries => new Map(), step, undefined, {
  name: "commands",
  reads: [commandBackgrounded, commandEnded, commandFlagged, runEnded],
});
