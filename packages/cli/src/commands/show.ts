import type { Message, NetworkState } from "@datanet/core";
import { agentNamed, notedText } from "@datanet/core/internal";
import type { AgentOptions } from "../options.ts";
import { callLine, callTitle } from "../output/calls.ts";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { mermaidLines } from "../output/mermaid.ts";
import { out, type Span } from "../output/print.ts";
import { printNextSteps, printStatus, resultJson } from "../output/report.ts";
import { type Stored, standingOf, withStored } from "../store/stored.ts";
import { Settings } from "../task/settings.ts";
import { Activity } from "../team/activity.ts";
import { incidentLines } from "../team/incidents.ts";
import { membersOf } from "../team/members.ts";
import { treeLines } from "../team/tree.ts";

/** `datanet show ID` */
export default function show(id: string, options: AgentOptions & { graph?: boolean; report?: boolean }) {
  const { json } = options;
  return withStored(id, options, async (stored) => {
    const state = await stored.network.state();
    const agent = agentNamed(state, options.agent);
    if (options.graph && json) out.json(state.toGraph());
    else if (options.graph) out.line(mermaidLines(state.toGraph(), options.agent).join("\n"));
    else if (options.report) {
      const report = (await import("@datanet/multi-agent")).reportOf(state, agent);
      if (json) out.json({ id, report });
      else out.line(report.trimEnd());
    } else await showConversation(stored, state, agent, json);
    return EXIT.completed;
  });
}

async function showConversation(
  { network, store, location }: Stored,
  state: NetworkState,
  agent: string,
  json = false,
) {
  const { id } = network;
  const standing = await standingOf(network, store);
  const messages = await network.messages(agent);
  const { owned = false } = (await store.info(id)) ?? {};
  const agents = membersOf(state, await Activity.of(state, store), owned);
  const { data: settings } = Settings.safeParse(state.header.settings);
  const allow = state.work(state.root ?? "")?.latest?.permissions?.allow ?? [];
  const { incidents } = state;
  if (json) return out.json({ ...resultJson(standing), settings, allow, agents, incidents, messages });

  const { model, baseUrl: endpoint, dir, checks: check, packs, project, team, executor } = settings ?? {};
  const fields = {
    ...{ id, agent: agent === state.root ? undefined : agent || undefined, team: team?.network, param: team?.params },
    ...{ preset: state.header.preset?.id, executor: executor === "minimal" ? undefined : executor },
    ...{ model, endpoint, dir, config: project === dir ? undefined : project, pack: packs?.names, check, allow },
  };
  for (const [name, values] of Object.entries(fields)) {
    // Whoever reads a stranger's store decides by these, so they are whole, and a line break cannot forge one.
    for (const value of [values ?? []].flat()) out.line(["dim", padded(name, 10)], value.replaceAll("\n", "\\n"));
  }
  out.lines([...messageLines(messages)]);
  // A discussion's minutes, or a collaboration's branch, are the task's result and no message of the root's.
  const result = standing.text.trim();
  const reply = messages.findLast(({ role }) => role === "assistant")?.text.trim() ?? "";
  if (agent === state.root && standing.status === "completed" && result !== reply)
    out.line(["cyan", "\nResult\n"], result.startsWith(reply) ? result.slice(reply.length).trim() : result);
  for (const { text, from } of state.work(agent)?.unread.values() ?? [])
    out.line(["cyan", "\n› "], text.trim(), ["dim", from ? ` (unread, from ${from})` : " (unread)"]);
  out.lines([[], ...treeLines(agents, out.width(200)), ...incidentLines(incidents)]);
  printStatus(standing, out);
  printNextSteps(standing, location);
}

function* messageLines(messages: Message[]): Generator<Span[]> {
  const results = new Map(messages.flatMap((message) => (message.role === "tool" ? [[message.call, message]] : [])));
  const width = out.width(200);
  for (const message of messages) {
    if (message.role === "user")
      yield [
        ["cyan", "\n› "],
        ["bold", notedText(message).trim()],
      ];
    if (message.role !== "assistant") continue;
    if (message.text.trim()) yield [message.text.trim()];
    for (const { key, name: tool, input } of message.calls) {
      const result = results.get(key);
      if (result) yield callLine({ tool, input }, result, width);
      else yield [["yellow", "… "], oneLine(callTitle({ tool, input }), width - 2)];
    }
  }
}
