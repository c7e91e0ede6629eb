import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createRig } from "./rig.ts";

const { KILLS = "10", KILL_SEED = "1" } = process.env;

/** One point in each of `count` equal parts of a run, so that no part is spared. */
const killPoints = (count, seed) =>
  Array.from({ length: count }, (_, index) => {
    const [within, when, delay] = createHash("sha256").update(`${seed} ${index}`).digest();
    return {
      index,
      share: (index + within / 256) / count,
      when: ["before", "after", "later"][when % 3],
      delay: delay % 5,
    };
  });

const repeated = (list) => list.filter((item, index) => list.indexOf(item) !== index);

/** What holds for any team that has ended: no run is open, and each message and job has arrived exactly once. */
export async function expectDeliveredOnce(rig, team) {
  const state = await team.state();
  const open = state.everyWork().filter(({ queue, unread, waits }) => queue.length + unread.size + waits.size > 0);
  expect(open.map(({ agent }) => agent).toArray()).toEqual([]);

  const facts = await rig.facts();
  const named = (type, nameOf) => facts.filter((fact) => fact.type === type).flatMap((fact) => nameOf(fact) ?? []);
  const its = ({ data }) => `${data.agent} ${data.id}`;
  const sent = [
    ...named("message/sent", its),
    ...named("run/requested", ({ data }) => (data.input === undefined ? null : `${data.agent} run:${data.id}`)),
  ];
  const arrived = [
    ...named("message/added", ({ log, data }) => data.id && `${state.agentOfSession(log)} ${data.id}`),
    ...named("message/discarded", its),
  ];
  expect(repeated(sent)).toEqual([]);
  expect(arrived.sort()).toEqual(sent.sort());
  expect(named("run/ended", its).sort()).toEqual(named("run/requested", its).sort());
}

/**
 * Declares a test for each of `KILLS` points (10 by default, seeded by `KILL_SEED`), spread over the facts of a run that
 * nobody kills. A process is killed at the point, and another must finish the task, deliver everything once, and start no
 * call twice unless its tool allows that.
 *
 * - `options()`: those of `createRig`, made anew for each run. The script must go by the request alone.
 * - `outcome({ rig, team, result })`: plain data that must equal that of the run that nobody killed. It may assert more.
 * - `share`: the part of `KILLS` that this team takes.
 */
export function testKills(name, { options, task = "Go.", outcome, share = 1 }) {
  async function finish(rig, { tools = {} }) {
    const team = await rig.open();
    const result = await team.run(task, { key: "task" });
    expect(result).toMatchObject({ status: "completed" });
    await expectDeliveredOnce(rig, team);
    const once = rig.runs().filter(({ name }) => (tools[name].effect ?? "once") === "once");
    expect(repeated(once.map(({ callKey }) => callKey))).toEqual([]);
    return { outcome: await outcome({ rig, team, result }), length: (await rig.facts()).length };
  }
  let unkilled = null;

  test.each(killPoints(Math.ceil(Number(KILLS) * share), Number(KILL_SEED)))(
    `${name} ends as it would have, when killed at point $index ($when)`,
    async (point) => {
      const [first, second] = [options(), options()];
      unkilled ??= await finish(createRig(first), first);
      const rig = createRig(second);
      const doomed = await rig.start({ killAt: { ...point, position: Math.ceil(point.share * unkilled.length) } });
      void doomed.run(task, { key: "task" });
      expect(await doomed.exited).toEqual([null, "SIGKILL"]);
      expect((await finish(rig, second)).outcome).toEqual(unkilled.outcome);
    },
  );
}
