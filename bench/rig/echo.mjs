import { defineTool } from "datanet";
import * as z from "zod";

/** A context that never fills, so that nothing compacts and the model gets the whole history. */
export const contextWindow = 1_000_000_000;

/** The config of an agent with one tool. The tool keeps the default effect, so each call stores its intent first. */
export const echoAgent = ({ model, run = ({ text }) => text, ...tool }) => ({
  instructions: "Call echo until told to stop.",
  model,
  tools: [
    defineTool({ name: "echo", description: "Returns its text.", input: z.object({ text: z.string() }), run, ...tool }),
  ],
  limits: { steps: 100_000, tokens: Infinity },
});
