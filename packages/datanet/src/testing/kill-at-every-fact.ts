import { DataNetError, memoryStore, messageOf, parse, type RunResult, type Store } from "@datanet/core";
import { Callback } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import * as z from "zod";
import type { Agent } from "../agent.ts";
import { type Doom, dyingStore } from "./dying-store.ts";
import { faultsOf, type Outcome, outcomeOf } from "./outcome.ts";

/** One run of an agent, with stand-ins of its own for the outside world. */
export interface Trial {
  /** Opens the agent or the team with this `id` and `store`. It is called again after the kill. */
  open(place: { id: string; store: Store }): Promise<Agent>;
  task: string;
  /** Decides what waits, for as long as anything does. Without it, a run that waits ends there. */
  decide?(agent: Agent, result: RunResult): unknown;
  /** What has happened outside so far, such as each charge. Their order is not compared. */
  effects(): readonly unknown[] | Promise<readonly unknown[]>;
}

/** How many runs were killed, and in how many of them that left the outcome of a call unknown. */
export interface KillReport {
  kills: number;
  unknown: number;
}

const TrialShape = z.strictObject({ open: Callback, task: z.string(), decide: Callback.optional(), effects: Callback });
const ID = "trial";
const MOST_SHOWN = 5;

/**
 * Runs a task once as it is, then anew for each commit, killed just before and just after it and resumed. Throws
 * `not-durable` if an effect is repeated or lost, or if the result is another. `createTrial` is called for each run.
 */
export async function killAtEveryFact(createTrial: () => Trial | Promise<Trial>): Promise<KillReport> {
  parse(Callback, createTrial, "invalid-trial", "The argument of killAtEveryFact");
  const make = async () => {
    const trial = await createTrial();
    parse(TrialShape, trial, "invalid-trial", "The trial");
    return trial;
  };
  const expected = await finish(await make(), memoryStore());
  if (expected.ending.status === "failed")
    throw new DataNetError("invalid-trial", `The task fails with no kill: ${expected.ending.error}`);
  const [unsteady] = faultsOf(await finish(await make(), memoryStore()), expected);
  if (unsteady) {
    const advice =
      "Make the model and the stand-ins anew for each trial, and keep times, call keys and random ids out.";
    throw new DataNetError("invalid-trial", `Two runs with no kill differ: ${unsteady}. ${advice}`);
  }

  const report = { kills: 0, unknown: 0 };
  const failures: string[] = [];
  for (let position = 1; ;) {
    const isDue = (facts: readonly Fact[]) => (facts.at(-1)?.position ?? 0) >= position;
    let facts: readonly Fact[] | undefined;
    for (const when of ["before", "after"] as const) {
      const [trial, store] = [await make(), memoryStore()];
      facts = await runUntilKilled(trial, store, { when, isDue });
      if (!facts) break;
      const faults = await finish(trial, store).then(
        (outcome) => {
          if (outcome.isUnknown) report.unknown++;
          return faultsOf(outcome, expected);
        },
        (error) => [`it could not be resumed: ${messageOf(error)}`],
      );
      report.kills++;
      if (faults.length > 0) failures.push([`Killed ${when} storing ${named(facts)}:`, ...faults].join("\n  "));
    }
    if (!facts) break;
    position = (facts.at(-1) as Fact).position + 1;
  }
  if (failures.length === 0) return report;
  const more = failures.length > MOST_SHOWN ? [`And ${failures.length - MOST_SHOWN} more.`] : [];
  const lines = [`${failures.length} of ${report.kills} kills went wrong.`, ...failures.slice(0, MOST_SHOWN), ...more];
  throw new DataNetError("not-durable", lines.join("\n"));
}

function named(facts: readonly Fact[]): string {
  const [first, last] = [facts[0]?.position, facts.at(-1)?.position];
  const types = [...new Set(facts.map(({ type }) => type))].join(", ");
  return `${first === last ? `fact ${first}` : `facts ${first} to ${last}`} (${types})`;
}

/** The key makes a second call join the run, or start it if the kill came before it was stored. */
async function drive(trial: Trial, store: Store): Promise<RunResult> {
  const agent = await trial.open({ id: ID, store });
  try {
    if (agent.store !== store || (await agent.state()).id !== ID)
      throw new DataNetError("invalid-trial", "open must pass on the id and the store that it is given.");
    await agent.submit(trial.task, { key: "task" });
    for (let asked = ""; ;) {
      // Work can outlast the run, as a detached call does.
      await agent.wake();
      const result = await agent.run(trial.task, { key: "task" });
      const waits = [...result.approvals, ...result.questions].map(({ id }) => id).join();
      if (!trial.decide || !waits || waits === asked) return result;
      asked = waits;
      await trial.decide(agent, result);
    }
  } finally {
    await agent.close();
  }
}

/** Gives the facts of the commit that it died at, or nothing if the run ended first. */
async function runUntilKilled(trial: Trial, store: Store, doom: Doom): Promise<readonly Fact[] | undefined> {
  const { view, death, hasDied } = dyingStore(store, doom);
  await drive(trial, view).catch((error) => (hasDied() ? undefined : Promise.reject(error)));
  return hasDied() ? death : undefined;
}

async function finish(trial: Trial, store: Store): Promise<Outcome> {
  return outcomeOf(await drive(trial, store), await trial.effects(), await store.read(ID));
}
