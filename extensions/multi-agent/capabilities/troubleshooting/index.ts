import { createHash } from "node:crypto";
import { defineCapability, type ToolResult } from "@datanet/core";
import * as z from "zod";
import { gist } from "../queue/text.ts";
import { failureNoted, problems, type Troubles } from "./problems.ts";
import { problemTools } from "./tools.ts";

const Config = z.strictObject({
  fixes: z.int().positive().default(3).describe("How many fixes may be tried on one problem."),
  repeats: z.int().min(2).default(3).describe("After how many identical failures of a call its agent is prompted."),
});

const guide = `Use this when something keeps failing, in place of trying again and again.

1. open_problem, with the exact error.
2. Look for a lesson on it, if you have find_lessons.
3. try_fix names one suspected cause and one change. Make that change alone, and check it. You have only a few.
4. resolve_problem once it works, or defer_problem as soon as you see that it is beyond you.`;

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);

/** A person's denial or a cancel is no fault to look into. A command that exits with an error is. */
const hasFailed = ({ error, text }: ToolResult) =>
  error
    ? ["failed", "invalid-input", "unavailable"].includes(error)
    : /\[Exit code [1-9]\d*\.\]$/.test(text.slice(-30));

/** A bounded way through a problem, which repeated failures prompt and which ends in a lesson or an incident. */
export default defineCapability<Map<string, Troubles>, z.output<typeof Config>>({
  id: "troubleshooting",
  config: Config,
  state: problems,
  setup: ({ config }) => ({ tools: problemTools(config.fixes) }),
  skills: [
    {
      id: "troubleshooting",
      description: "Work through something that keeps failing.",
      guide,
      toolboxes: ["troubleshooting"],
    },
  ],
  on: {
    "tool/result"({ agent, tool, input, result }, { state, config, network }) {
      const { open, failing } = state.get(agent) ?? {};
      const failed = hasFailed(result);
      if (!failed && !failing?.size) return undefined;
      const call = digest([tool, input]);
      const before = failing?.get(call);
      if (!failed) return before && { facts: [failureNoted({ agent, call })] };
      // Durations and the like differ between runs of the same failure.
      const failure = digest(result.text.replace(/\d+/g, ""));
      const facts = [failureNoted({ agent, call, failure })];
      const times = before?.failure === failure ? before.times + 1 : 1;
      if (open || times % config.repeats !== 0) return { facts };
      const { skills = [] } = network.configOf(agent);
      const next =
        skills.includes("*") || skills.includes("troubleshooting")
          ? 'Load the skill "troubleshooting", and follow it.'
          : "Change your approach, or report the problem.";
      return {
        facts,
        context: `This call of ${tool} has failed in the same way ${times} times. Do not repeat it. ${next}`,
      };
    },
  },
  context: {
    tail(agent, { state, config }) {
      const open = state.get(agent)?.open;
      return (
        open && `Your open problem, with ${open.fixes.length} of ${config.fixes} fixes used: ${gist(open.problem, 200)}`
      );
    },
  },
});
