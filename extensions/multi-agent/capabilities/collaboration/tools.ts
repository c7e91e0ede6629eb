import { type Decision, type DecisionContext, defineTool, networkPinned, type Tool } from "@datanet/core";
import * as z from "zod";
import { textUpTo, wordsUpTo } from "../queue/text.ts";
import type { Board } from "./board/board.ts";
import { claimOf, holds, refuseIfTaken } from "./board/claims.ts";
import { pathsClaimed, roundOpened, turnConcluded, type Word } from "./board/facts.ts";
import type { Round, Turn } from "./board/round.ts";
import { listed } from "./briefs.ts";
import { isLead, membersOf, nodeOf, ROLES, rootTaskOf } from "./members.ts";

const MOST_TASKS = 256;
const MOST_CLAIMS = 1000;

type Context = DecisionContext<Board>;

/** Words that may reach a commit message, which cannot hold NUL. */
const words = (length: number) => wordsUpTo(length).refine((text) => !text.includes("\0"), "holds a NUL character");

/** The turn that an agent is on, if it has yet to conclude it. Otherwise it throws, and says what to do. */
export function openTurn(board: Board, agent: string, kind?: Turn["kind"]): { round: Round; turn: Turn; lead: string } {
  const round = board.roundOf(agent);
  const turn = round?.turns.get(agent);
  if (!round || turn?.phase !== "running")
    throw new Error("You have no task. Only a lead's run_tasks gives you one: say so in your final reply.");
  if (turn.word) throw new Error("Your turn is over. Give your final reply.");
  if (kind && turn.kind !== kind) {
    throw new Error(
      kind === "work"
        ? "You are reviewing, and can change nothing. Call review."
        : "You have nothing to review. Call propose when your task is done.",
    );
  }
  return { round, turn, lead: round.opened.lead };
}

function conclude({ state, agent }: Context, kind: Turn["kind"], word: Word): Decision {
  const { lead } = openTurn(state, agent, kind);
  return { facts: [turnConcluded({ lead, agent, word })], result: "Recorded. Now give a final reply of one line." };
}

const runTasks = defineTool({
  name: "run_tasks",
  description:
    "Have your peers do tasks in parallel, and wait until each is published on the team's branch or given up.",
  input: z.object({
    tasks: z
      .array(
        z.object({
          title: words(200),
          details: words(20_000).describe("All that a peer needs to know: it cannot see your conversation"),
          after: z.array(z.int()).optional().describe("Earlier tasks of this list, from 1, that it builds on"),
        }),
      )
      .min(1)
      .refine(({ length }) => length <= MOST_TASKS, `has more than ${MOST_TASKS} tasks`),
  }),
  decide({ tasks: given }, { network, state, agent: lead, callKey: wait }: Context) {
    const peers = membersOf(network, lead, ROLES.peer);
    if (!isLead(network, lead) || peers.length === 0)
      throw new Error("You lead no peers. This works only in a network of the preset collaboration.");
    if (state.rounds.has(lead))
      throw new Error("Earlier tasks are still under way. Call this again once they are over.");
    const tasks = given.map(({ after = [], ...task }, index) => {
      const wrong = after.find((id) => id < 1 || id > index);
      if (wrong !== undefined)
        throw new Error(`Task ${index + 1} cannot come after ${wrong}: name only tasks before it.`);
      return { ...task, after };
    });
    const number = (state.groups.get(lead)?.rounds ?? 0) + 1;
    const reviewers = membersOf(network, lead, ROLES.reviewer);
    return {
      facts: [
        networkPinned({ id: wait, what: `the git worktrees of the peers of ${lead}` }),
        roundOpened({ lead, wait, rootTask: rootTaskOf(network), number, tasks, peers, reviewers }),
      ],
      wait: { for: peers },
    };
  },
});

const claimPaths = defineTool({
  name: "claim_paths",
  description: "Reserve files or folders for your task, new ones too. You can change only what you have claimed.",
  input: z.object({ paths: z.array(textUpTo(4096)).min(1) }),
  decide({ paths: given }, { state, agent }: Context) {
    const { round, turn, lead } = openTurn(state, agent, "work");
    const { task } = turn;
    if (task.claims.length + given.length > MOST_CLAIMS)
      throw new Error(`A task holds at most ${MOST_CLAIMS} claims. Claim folders instead.`);
    const paths = [...new Set(given.map(claimOf))].filter((path) => !holds(task, path));
    for (const path of paths) refuseIfTaken(round, task, path);
    return {
      facts: [pathsClaimed({ lead, task: task.id, paths })],
      result: `You hold ${listed([...task.claims, ...paths])}.`,
    };
  },
});

const propose = defineTool({
  name: "propose",
  description: "Hand in your worktree's files as your finished task, for review. If it needs no change, say why.",
  input: z.object({ message: words(10_000).describe("The commit message") }),
  decide: ({ message }, context: Context) => conclude(context, "work", { says: "propose", text: message }),
});

const handBack = defineTool({
  name: "hand_back",
  description: "Give your task up, or put it off until a task whose claims you need is over. Your work is kept.",
  input: z.object({ reason: words(4000), after: z.int().optional().describe("That task's number") }),
  decide({ reason, after }, context: Context) {
    const { round, turn } = openTurn(context.state, context.agent, "work");
    const awaited = after === undefined ? undefined : round.tasks[after - 1];
    if (after !== undefined && (!awaited?.claims.length || awaited === turn.task))
      throw new Error(`Task ${after} holds no claim that is in your way. Claim what you need, and go on.`);
    return conclude(context, "work", { says: "hand-back", text: reason, behind: after });
  },
});

const review = defineTool({
  name: "review",
  description: "Give your verdict on the change that you were asked to review.",
  input: z.object({
    verdict: z.enum(["approve", "reject"]),
    comments: words(8000).describe("What must change, or what you checked"),
  }),
  decide: ({ verdict, comments }, context: Context) => conclude(context, "review", { says: verdict, text: comments }),
});

const addNote = defineTool({
  name: "add_note",
  description: "Add a short note that the whole group sees at every step, such as a name or a format to keep to.",
  input: z.object({ text: words(1000) }),
  decide({ text }, { network, agent }: Context) {
    const lead = isLead(network, agent) ? agent : (network.agent(agent)?.manager ?? agent);
    const change = { type: "append", id: nodeOf(network, lead, "notes"), text: `${agent}: ${text}\n` } as const;
    return { facts: network.plan(change, agent), result: "Noted." };
  },
});

/** The lead's tools, the peers' and the reviewers'. */
export const tools = [runTasks, claimPaths, propose, handBack, review, addNote] as Tool<unknown, Board>[];
