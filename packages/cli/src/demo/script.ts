import type { EndpointReply, EndpointScript } from "@datanet/executor-minimal/testing";
import { BUG, NOTE } from "./sample.ts";

const shell = (command: string) => [{ name: "shell", input: { command } }];

const REPLIES: EndpointReply[] = [
  { text: "I'll start by running the tests.", calls: shell("node --test") },
  {
    text: "The median of 10, 9 and 100 comes out as 100. Let me read the code.",
    calls: [{ name: "read_file", input: { path: "median.js" } }],
  },
  {
    text: "sort() compares numbers as text. I'll fix that and note it in the changelog.",
    calls: [{ name: "edit_file", input: { path: "median.js", ...BUG } }, ...shell(`echo '${NOTE}' >> CHANGELOG.md`)],
  },
  { text: "Both changes are in, so now I'll run the tests again to be sure.", calls: shell("node --test") },
  { text: "Fixed: median() sorted numbers as text, and now sorts them by value." },
];
const KILLED_AT = 3;

/** The model's part. It answers by the history alone, except that it calls `halfWay` in place of one reply, once. */
export function demoScript(chunkMs: number, halfWay: () => void): EndpointScript {
  let killed = false;
  return ({ messages }) => {
    const step = messages.filter(({ role }) => role === "assistant").length;
    if (step !== KILLED_AT || killed) return { text: "The script has ended.", ...REPLIES[step], delayMs: chunkMs };
    killed = true;
    setTimeout(halfWay, 10 * chunkMs);
    // The request stays open, so the kill lands in the same place on any machine.
    return new Promise(() => {});
  };
}
