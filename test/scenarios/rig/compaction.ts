import { calls } from "./script.ts";

/** Whether a request asks for a summary. */
export const isSummary = ({ system }) => system.startsWith("Summarise");

/** Rig options for a task of `count` long results, which fill the context. `summarise` answers for the summariser. */
export function crowded(summarise, count = 4) {
  let made = 0;
  return {
    traits: { contextWindow: 1000 },
    tools: { look: { run: () => "x".repeat(1000) } },
    script: (request) => (isSummary(request) ? summarise(request) : made++ < count ? calls("look") : "Done."),
  };
}
