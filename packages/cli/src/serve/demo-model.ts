import { setTimeout } from "node:timers/promises";
import type { Json, Message, Model, ModelReply } from "@datanet/core";
import { tokensIn } from "@datanet/core/internal";
import { BUG } from "../demo/sample.ts";

/** The pause after each word. */
const WORD_MS = 60;

type Reply = Pick<ModelReply, "text" | "calls">;
const say = (text: string, ...calls: [string, Json][]): Reply => ({
  text,
  calls: calls.map(([name, input]) => ({ name, input })),
});

/** Each agent's replies, given whether the change went through. */
const SCRIPTS: Record<string, (changed: boolean) => Reply[]> = {
  lead: (changed) => [
    say(
      "This team is scripted, so it repairs the sample project whatever you ask. I'll have the tests read while an engineer looks for the fault.",
      ["call_agent", { agent: "tester", task: "What does median.test.js expect?" }],
      ["call_agent", { agent: "engineer", task: "Find out why median() fails, and have it repaired." }],
    ),
    say(
      changed
        ? "Fixed: median() sorted numbers as text, and now sorts them by value. (This reply is scripted.)"
        : "The fault is found, but the change was not made: median() sorts numbers as text. (This reply is scripted.)",
    ),
  ],
  tester: () => [
    say("I'll read the tests.", ["read_file", { path: "median.test.js" }]),
    say("The median of 10, 9 and 100 must be 10, whatever the number of digits."),
  ],
  engineer: (changed) => [
    say("First I need to see how the numbers are ordered.", ["read_file", { path: "median.js" }]),
    say("A bare sort() compares numbers as text, so 100 comes before 9. The editor can change that line.", [
      "call_agent",
      { agent: "editor", task: "In median.js, make the sort compare by value." },
    ]),
    say(changed ? "The editor has changed the line, and it sorts by value." : "The change was not made."),
  ],
  editor: (changed) => [
    say("One line needs to change, and that needs your approval.", ["edit_file", { path: "median.js", ...BUG }]),
    say(changed ? "Done: it sorts by value." : "The change was not made."),
  ],
};

const LATER = say("This is a scripted demo, and its script has ended. Start a new network to see it again.");

const tokensOf = (value: unknown) => tokensIn(JSON.stringify(value).length);
const wentWrong = (message: Message) =>
  message.role === "tool" && (message.error !== undefined || message.text.includes("was not made"));

/** One agent's part, a word at a time. It answers by the history alone, so it goes on after a restart or a fork. */
export function demoModel(part: string): Model {
  return {
    id: "scripted-demo",
    price: { input: 1, output: 8, cachedInput: 0.1 },
    async generate({ system, tools, messages }, { signal, onDelta }) {
      const step = messages.filter(({ role }) => role === "assistant").length;
      const reply = SCRIPTS[part]?.(!messages.some(wentWrong))[step] ?? LATER;
      for (const text of reply.text.match(/\s*\S+/g) ?? []) {
        onDelta({ type: "text", text });
        await setTimeout(WORD_MS, undefined, { signal });
      }
      // As a provider would count them: all that the request before this one held is cached.
      const known = messages.findLastIndex(({ role }) => role === "assistant");
      const cachedTokens = known < 0 ? 0 : tokensOf([system, tools, messages.slice(0, known)]);
      const usage = { inputTokens: tokensOf([system, tools, messages]), outputTokens: tokensOf(reply), cachedTokens };
      return { ...reply, usage };
    },
  };
}
