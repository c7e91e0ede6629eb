import type { Message } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { callLine, callTitle } from "../output/calls.ts";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { mermaidLines } from "../output/mermaid.ts";
import { out, type Span } from "../output/print.ts";
import { printNextSteps, printStatus, resultJson } from "../output/report.ts";
import { standingOf, withStored } from "../store/stored.ts";
import { Settings } from "../task/settings.ts";

/** `datanet show ID` */
export default function show(id: string, options: StoreOptions & { graph?: boolean }): Promise<number> {
  return withStored(id, options, async ({ network, store, location }) => {
    const state = await network.state();
    if (options.graph) {
      if (options.json) out.json(state.toGraph());
      else out.line(mermaidLines(state.toGraph()).join("\n"));
      return EXIT.completed;
    }
    const standing = await standingOf(network, store);
    const messages = await network.messages();
    const { data: settings } = Settings.safeParse(state.header.settings);
    const work = state.work(state.root ?? "");
    const allow = work?.latest?.permissions?.allow ?? [];
    if (options.json) {
      out.json({ ...resultJson(standing), settings, allow, messages });
      return EXIT.completed;
    }
    const { model, baseUrl, dir, checks, packs, project } = settings ?? {};
    const pack = packs?.names;
    const config = project === dir ? undefined : project;
    for (const [name, values] of Object.entries({
      id,
      model,
      endpoint: baseUrl,
      dir,
      config,
      pack,
      check: checks,
      allow,
    })) {
      // Whoever reads a stranger's store decides by these, so they are whole, and a line break cannot forge one.
      for (const value of [values ?? []].flat()) out.line(["dim", padded(name, 10)], value.replaceAll("\n", "\\n"));
    }
    out.lines([...messageLines(messages)]);
    for (const { text } of work?.unread.values() ?? []) out.line(["cyan", "\n› "], text.trim(), ["dim", " (unread)"]);
    out.line();
    printStatus(standing, out);
    printNextSteps(standing, location);
    return EXIT.completed;
  });
}

function* messageLines(messages: Message[]): Generator<Span[]> {
  const results = new Map(messages.flatMap((message) => (message.role === "tool" ? [[message.call, message]] : [])));
  const width = out.width(200);
  for (const message of messages) {
    if (message.role === "user")
      yield [
        ["cyan", "\n› "],
        ["bold", message.text.trim()],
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
