import { setImmediate } from "node:timers/promises";
import {
  type Action,
  type Batch,
  type Component,
  component,
  type Draft,
  defineFact,
  each,
  type Fact,
  Journal,
  memoryStore,
  NETWORK_LOG,
  type Ownership,
  type Store,
} from "@datanet/effect";
import { onTestFinished } from "vitest";
import * as z from "zod";

export const added = defineFact("job/added", z.string());
export const dropped = defineFact("job/dropped", z.string());
export const done = defineFact("job/done", z.string());

/** A component that always offers these actions. */
export const offering = (...actions: Action[]) =>
  component(
    () => null,
    () => null,
    () => ({ actions }),
    { reads: [] },
  );

/** Offers one action for each job, keyed by its name, until it is done or dropped. */
export const jobs = (action: (job: string) => Omit<Action, "key">) =>
  each(
    (fact) => fact.data as string,
    component(
      (): string | undefined => undefined,
      (_, fact) => (added.is(fact) ? fact.data : undefined),
      (job) => ({ actions: job ? [{ key: job, ...action(job) }] : [] }),
      { reads: [added, dropped, done] },
    ),
  );

let commands = 0;

/** A command that appends these facts. Its outcome is the position of the last. */
export const command = (...drafts: Draft[]) => ({ id: `command-${++commands}`, data: drafts as never });

/** Opens network "n" for one test. */
export async function open(components: Component[], options: Partial<Parameters<typeof Journal.open>[0]> = {}) {
  const { store = memoryStore() } = options;
  const journal: Journal = await Journal.open({
    store,
    network: "n",
    services: undefined,
    components,
    apply(drafts) {
      for (const draft of drafts as unknown as Draft[]) journal.log(NETWORK_LOG).append(draft);
      return journal.position;
    },
    summarize: () => ({ status: "idle", detail: null }),
    ...options,
  });
  onTestFinished(() => journal.close());
  return {
    journal,
    store,
    /** Appends facts, and drives until nothing is left to run. */
    run: (...drafts: Draft[]) => journal.drive(command(...drafts), (_, quiet) => quiet || undefined),
    /** Appends facts, and drives until the journal is closed or fails. Resolves to that error. */
    keepDriving: (...drafts: Draft[]) => journal.drive(command(...drafts), () => undefined).catch((error) => error),
    /** The stored facts that answer a key. */
    answers: async (): Promise<Fact[]> => (await store.read("n")).filter(({ settles }) => settles),
  };
}

/** Lets everything happen that needs no timer. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await setImmediate();
}

/** A store whose commits go through `commit`. */
export function interceptCommits(
  store: Store,
  commit: (ownership: Ownership, take: () => Batch) => Promise<void>,
): Store {
  return {
    ...store,
    async own(network, onCommand) {
      const ownership = await store.own(network, onCommand);
      return ownership && { ...ownership, commit: (take) => commit(ownership, take) };
    },
  };
}

/** A store that fails the first batch that `when` picks, having stored it or not. */
export function failing(store: Store, stored: boolean, when: (batch: Batch) => boolean): Store {
  return interceptCommits(store, async (ownership, take) => {
    let fails = false;
    await ownership.commit(() => {
      const batch = take();
      fails = when(batch);
      return fails ? { ...batch, ...(stored ? {} : { facts: [], applied: [] }), release: true } : batch;
    });
    if (fails) throw new Error("the write failed");
  });
}
