import { type Decision, type DecisionContext, defineTool, incidentRaised, messageSent, type Tool } from "@datanet/core";
import * as z from "zod";
import { Lesson } from "../experience/lessons.ts";
import { wordsUpTo } from "../queue/text.ts";
import { fixTried, problemClosed, problemOpened, sameness, type Troubles } from "./problems.ts";

type Here = DecisionContext<Map<string, Troubles>>;

const Note = wordsUpTo(2000);

function openProblem({ state, agent }: Here) {
  const open = state.get(agent)?.open;
  if (!open) throw new Error("You have no open problem. Start one with open_problem.");
  return open;
}

/** Closes the open problem as an incident, which people see in the network and the manager in its mail. */
function defer(here: Here, note: string, preface = ""): Decision {
  const { agent, network, callKey } = here;
  const { problem, fixes } = openProblem(here);
  const text = [problem, ...fixes.map((fix, index) => `Tried ${index + 1}: ${fix}`), `Deferred: ${note}`].join("\n");
  const [manager] = network.managersOf(agent);
  const mail =
    manager === undefined ? [] : [messageSent({ agent: manager, id: callKey, from: agent, text: `Incident: ${text}` })];
  return {
    facts: [problemClosed({ agent, outcome: "deferred", note }), incidentRaised({ agent, text }), ...mail],
    result: `${preface}It is now an incident${manager === undefined ? "" : `, and ${manager} has been told`}. Leave it, do what you can without it, and say so in your final reply.`,
  };
}

/** The tools that take a problem from its opening to its end, with at most so many fixes. */
export const problemTools = (most: number): Tool[] => [
  defineTool({
    name: "open_problem",
    description: "Start on a problem that blocks you.",
    input: z.object({ problem: Note.describe("What fails, with the exact error") }),
    decide({ problem }, { state, agent, network }: Here) {
      const { open, deferred } = state.get(agent) ?? {};
      if (open) throw new Error(`Resolve or defer your open problem first: ${open.problem}`);
      if (deferred?.has(sameness(problem))) throw new Error("You have deferred that problem. Leave it, and report it.");
      const search = network.toolsOf(agent).has("find_lessons") ? "Search for it with find_lessons. " : "";
      return {
        facts: [problemOpened({ agent, problem })],
        result: `Opened. ${search}Call try_fix before each fix: you have ${most}.`,
      };
    },
  }),
  defineTool({
    name: "try_fix",
    description: "Say what you will try next on your open problem, before you do it.",
    input: z.object({ fix: Note.describe("The cause that you suspect, and the change") }),
    decide({ fix }, here: Here) {
      const { length } = openProblem(here).fixes;
      if (length >= most)
        return defer(here, `no fix is left. Not tried: ${fix}`, `Refused: you have used all ${most} fixes. `);
      return {
        facts: [fixTried({ agent: here.agent, fix })],
        result: `Fix ${length + 1} of ${most}. Make it, then check whether it worked.`,
      };
    },
  }),
  defineTool({
    name: "resolve_problem",
    description: "Close your open problem, once you have seen the fix work.",
    input: z.object({
      note: Note.describe("What worked"),
      lesson: Lesson.optional().describe("For later teams, if the fix was not obvious"),
    }),
    decide({ note, lesson }, here: Here) {
      const { agent, network } = here;
      openProblem(here);
      const next = lesson
        ? " Your lesson awaits another agent's review."
        : " If it would help later teams, offer it with submit_lesson.";
      return {
        facts: [problemClosed({ agent, outcome: "resolved", note })],
        result: `Resolved.${network.composition.isOn("experience") ? next : ""}`,
      };
    },
  }),
  defineTool({
    name: "defer_problem",
    description: "Give up on your open problem, and report it as an incident.",
    input: z.object({ note: Note.describe("Why, and what it would take") }),
    decide: ({ note }, here: Here) => defer(here, note),
  }),
];
