import { expect, test } from "vitest";
import { OCCURRENCES, simulate } from "./simulate.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test("every promise holds in hundreds of simulated runs, in which every fault and state occurs", async () => {
  const occurred = new Set();
  // Any change to the product moves the seed at which a rare state first occurs.
  for (let seed = 0; seed < 250 || (seed < 2000 && occurred.size < OCCURRENCES.length); seed++) {
    const { seen, failure } = await simulate(seed);
    if (failure) expect.fail(failure);
    for (const name of seen) occurred.add(name);
  }
  expect([...occurred].sort()).toEqual(OCCURRENCES.toSorted());
}, 300_000);

test("a seed gives the same logs apart from random ids, whatever ran before it", async () => {
  const RANDOM_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<="opening":")[0-9a-f]{8}/g;
  const logsOf = async (seed) => JSON.stringify([...(await simulate(seed)).logs]).replace(RANDOM_ID, "id");
  const first = [];
  for (const seed of seeds(20)) first.push(await logsOf(seed));
  for (const seed of seeds(20).reverse()) expect(await logsOf(seed), `seed ${seed}`).toBe(first[seed]);
  expect(new Set(first).size).toBe(first.length);
});
