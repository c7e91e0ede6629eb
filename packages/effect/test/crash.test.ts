import { setImmediate } from "node:timers/promises";
import { memoryStore } from "@datanet/effect";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { added, command, done, failing, jobs, open } from "./network.ts";

const job = fc.record({ once: fc.boolean(), turns: fc.nat(3), followed: fc.boolean() });
const crash = fc.record({ commitsBefore: fc.nat(5), stored: fc.boolean() });

test("whichever commits crash, a once action runs at most once and each key is answered once", async () => {
  const property = fc.asyncProperty(fc.array(job, { minLength: 1 }), fc.array(crash), async (plans, crashes) => {
    const store = memoryStore();
    const ranOnce: string[] = [];
    const work = jobs((name) => {
      const { once, turns, followed } = plans[Number.parseInt(name, 10)];
      return {
        once,
        async run() {
          if (once) ranOnce.push(name);
          for (let turn = 0; turn < turns; turn++) await setImmediate();
          return followed && name.length < 4 ? [added(`${name}+`), done(name)] : done(name);
        },
      };
    });
    const request = command(...plans.map((_, index) => added(String(index))));

    for (const { commitsBefore, stored } of [...crashes, { commitsBefore: Infinity, stored: true }]) {
      let commits = 0;
      const { journal } = await open([work], { store: failing(store, stored, () => commits++ === commitsBefore) });
      await journal
        .drive(request, (_, quiet) => quiet || undefined)
        .catch((error) => expect(error.message).toBe("the write failed"));
      await journal.close();
    }

    const facts = await store.read("n");
    const names = facts.filter(added.is).map(({ data }) => data);
    expect(names).toEqual(expect.arrayContaining(Object.keys(plans)));
    expect(facts.flatMap(({ key, settles }) => (settles ? key : [])).sort()).toEqual(names.sort());
    expect(ranOnce).toEqual([...new Set(ranOnce)]);
  });
  await fc.assert(property, { seed: 24, numRuns: 300 });
});
