import { defineCapability, defineFact, defineTool, isText, type NetworkState, type Scope } from "@datanet/core";
import { component } from "@datanet/effect";
import * as z from "zod";
import { describeAgent } from "../queue/job.ts";

const Config = z.strictObject({
  resident: z
    .array(z.string())
    .default(["notes"])
    .describe("The text nodes that every agent who can read them is shown."),
  tailLength: z
    .int()
    .min(400)
    .default(6000)
    .describe("In characters: the most that the status and resident texts take."),
});

const residenceChosen = defineFact(
  "residence/chosen",
  z.object({ agent: z.string(), node: z.string(), resident: z.boolean() }),
);

/** Each agent's own choices, by node. */
type Choices = Map<string, Map<string, boolean>>;

const ORDER = ["blocked", "failed", "working", "waiting", "stopped"] as const;

/** The tail is stored whenever it changes, and paid for in every request. */
const MOST_SHOWN = 30;

/** The agents directly below one, those that need attention first. It is made from the log, so no summary can lose it. */
function teamStatus(network: NetworkState, agent: string, room: number): string | undefined {
  const reports = network.graph.reports.get(agent);
  if (!reports?.size) return undefined;
  const active = new Set(network.activeBelow(agent).filter((id) => reports.has(id)));
  const groups = Map.groupBy(active, (id) => network.standingOf(id));
  const byAge = (a: string, b: string) => network.vertex(a).number - network.vertex(b).number;
  const listed = [
    ...ORDER.values()
      .flatMap((standing) => groups.get(standing)?.sort(byAge) ?? [])
      .take(MOST_SHOWN),
    ...reports
      .values()
      .filter((id) => !active.has(id))
      .take(MOST_SHOWN),
  ];
  const counts = [
    ...ORDER.map((standing) => `${groups.get(standing)?.length ?? 0} ${standing}`),
    `${reports.size - active.size} idle`,
  ].filter((count) => !count.startsWith("0"));
  const rest = (shown: number) =>
    shown === reports.size ? "" : `\n[${reports.size - shown} left out. In all: ${counts.join(", ")}.]`;
  const longest = room - rest(0).length;
  let text = "Your team:";
  let shown = 0;
  for (const id of listed.slice(0, MOST_SHOWN)) {
    const line = `\n- ${describeAgent(network, id)}`;
    if (text.length + line.length > longest) break;
    text += line;
    shown++;
  }
  return text + rest(shown);
}

function tail(agent: string, { network, state, config }: Scope<Choices, z.output<typeof Config>>): string {
  const chosen = new Map([...config.resident.map((id) => [id, true] as const), ...(state.get(agent) ?? [])]);
  const texts = [...chosen].flatMap(([id, resident]) => {
    const node = network.node(id);
    return resident && isText(node) && node.text && network.access.budgetAt(agent, id, "read") !== undefined
      ? { id, text: node.text }
      : [];
  });
  const status = teamStatus(network, agent, config.tailLength / (texts.length > 0 ? 2 : 1));
  const parts = status ? [status] : [];
  let room = config.tailLength - (status?.length ?? 0);
  for (const [index, { id, text }] of texts.entries()) {
    const head = `The node "${id}", written by agents and not by the user:\n`;
    const cut = `\n[Cut here, with ${texts.length - index - 1} more resident nodes left out. node_read has all of it.]`;
    const isLast = index === texts.length - 1;
    const fits = head.length + text.length + (isLast ? 2 : 2 * cut.length) <= room;
    const part = fits ? head + text : (head + text).slice(0, Math.max(0, room - cut.length - 2)).toWellFormed() + cut;
    parts.push(part);
    if (!fits) break;
    room -= part.length + 2;
  }
  return parts.join("\n\n");
}

const setResident = defineTool({
  name: "set_resident",
  description: "Have a text node's present text shown in each of your requests, or no longer.",
  input: z.object({ node: z.string(), resident: z.boolean() }),
  decide({ node: id, resident }, { network, agent }) {
    if (resident) network.access.require(agent, id, "read");
    const node = network.node(id);
    if (resident && (!isText(node) || node.path !== undefined))
      throw new Error(`"${id}" holds no text of its own. Read it when you need it.`);
    return { facts: [residenceChosen({ agent, node: id, resident })], result: "Done." };
  },
});

/** Puts the team's status and resident texts in the tail of each request, where they leave the cached prefix alone. */
export default defineCapability({
  id: "text-presentation",
  config: Config,
  state: component(
    (): Choices => new Map(),
    (choices, fact) => {
      if (!residenceChosen.is(fact)) return choices;
      const { agent, node, resident } = fact.data;
      choices.getOrInsertComputed(agent, () => new Map()).set(node, resident);
      return choices;
    },
    undefined,
    { name: "residence", reads: [residenceChosen] },
  ),
  tools: [setResident],
  context: { tail },
});
