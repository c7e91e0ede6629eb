import { DISK_FAILED } from "../world/disk.ts";
import { Process } from "../world/process.ts";

/** What a call may throw when others act at the same time. */
const REFUSALS = ["closed", "ownership-lost", "already-decided", "unknown-agent", "nothing-to-resume"];
const FAILURES = [
  ...["auth", "server", "rate-limit", "incomplete", "unreachable", "context-overflow"],
  ...["budget-exceeded", "check-failed", "denied"],
];
const WHILE_OFF = ["unknown-tool", "unknown-role", "capability-off", "invalid-config"];
const PLENTY = { steps: 10_000, toolCalls: 10_000, seconds: 1e7, tokens: 1e9, cost: 1e6 };

/** The people who use a network. Each call that comes back is held against what is stored at that moment. */
export class User {
  #seats = [];
  #keys = 0;

  constructor(run) {
    this.run = run;
    this.world = run.world;
  }

  /** The process at one of two seats. One that has died is started again, now and then with a plugin missing. */
  process(seat = 0) {
    if (this.#seats[seat]?.dead !== false)
      this.#seats[seat] = new Process(this.run, { without: this.run.strikes("plugin missing") ? "tally" : undefined });
    return this.#seats[seat];
  }

  #isOff({ code }) {
    return this.world.seen.has("capability turned off") && WHILE_OFF.includes(code);
  }

  /** Makes a call. Gives nothing if it was refused, or cut off by a fault. */
  async #ask({ network, process = this.process() }, call, isStored) {
    const { world, run } = this;
    try {
      const value = await call(await process.open(network));
      if (process.dead) return undefined;
      const stored = (type, fits) => run.disk.factsOf(network).some((fact) => fact.type === type && fits(fact.data));
      world.check(1, isStored(stored, value), () => `${call} came back before it was stored.`);
      return value ?? true;
    } catch (error) {
      const expected = error.message.includes(DISK_FAILED) || REFUSALS.includes(error.code) || this.#isOff(error);
      world.check(process.without ? 8 : "ends", expected, () => `${call} threw ${error.stack}`);
      return undefined;
    }
  }

  async #work(at, call) {
    const isStored = (stored, { key, status, text, approvals, questions }) =>
      stored("run/requested", ({ id }) => id === key) &&
      [...approvals, ...questions].every((wait) => stored("wait/opened", ({ id }) => id === wait.id)) &&
      (!["completed", "cancelled"].includes(status) ||
        stored("run/ended", (ended) => ended.id === key && ended.status === status && ended.text === text));
    const result = await this.#ask(at, call, isStored);
    if (!result) return undefined;
    const { status, error, approvals, questions } = result;
    const { world } = this;
    world.seen.add(`result: ${status}`);
    const idle = status === "waiting" && approvals.length + questions.length === 0;
    world.check("ends", !idle, () => `"${result.key}" waits with nothing to wait for.`);
    world.check(
      "ends",
      !error || FAILURES.includes(error.code) || this.#isOff(error),
      () => `It failed: ${JSON.stringify(error)}`,
    );
    return result;
  }

  /** A new task, as a function that may be called again. */
  task() {
    const { pick, below } = this.world.dice;
    const key = `task-${++this.#keys}`;
    const tight = pick(
      ...[{ steps: 1 + below(10) }, { toolCalls: below(6) }, { seconds: 1 + below(9) }, { agents: 1 }],
      ...[{ tokens: 500 + below(15_000) }, { cost: (1 + below(30)) / 1000 }],
    );
    const limits = { steps: 40, agents: 6, depth: pick(1, 3, 3), ...pick({}, tight) };
    return (at) => this.#work(at, (agent) => agent.run(`Do ${key}.`, { key, limits }));
  }

  resume(at, limits = undefined) {
    return this.#work(at, (agent) => agent.resume({ limits }));
  }

  submit(at) {
    const key = `task-${++this.#keys}`;
    const isStored = (stored) => stored("run/requested", ({ id }) => id === key);
    return this.#ask(at, (agent) => agent.submit(`Do ${key}.`, { key, limits: { steps: 40, agents: 6 } }), isStored);
  }

  wake(at) {
    return this.#ask(
      at,
      (agent) => agent.wake(),
      () => true,
    );
  }

  send(at, to) {
    const key = `word-${++this.#keys}`;
    const isStored = (stored) => stored("message/sent", ({ id }) => id === `send:${key}`);
    return this.#ask(at, (agent) => agent.send(`Hear ${key}.`, { key, agent: to }), isStored);
  }

  cancel(at, whom = this.run.team.root) {
    const log = this.run.disk.factsOf(at.network);
    const its = (type) => log.filter((fact) => fact.type === type && fact.data.agent === whom);
    const before = its("run/requested");
    const isStored = () => before.every(({ data }) => its("run/ended").some((ended) => ended.data.id === data.id));
    return this.#ask(at, (agent) => agent.cancel({ agent: whom }), isStored);
  }

  decide(at, { id, tool, input }) {
    const verdict = this.world.dice.oneIn(4) ? "denied" : tool === "ask" ? "answered" : "approved";
    if (verdict === "approved") this.run.approved.add(input.n);
    const method = { denied: "deny", answered: "answer", approved: "approve" }[verdict];
    const isStored = (stored) => stored("wait/closed", (closed) => closed.id === id && closed.verdict === verdict);
    return this.#ask(at, (agent) => (method === "answer" ? agent.answer(id, "Yes.") : agent[method](id)), isStored);
  }

  /** Looks at a network from a process that does nothing else. */
  read(network) {
    this.reader ??= new Process(this.run, { onlyReads: true });
    const look = async (agent) => (await agent.messages()) && agent.state();
    return this.#ask({ network, process: this.reader }, look, () => true);
  }

  /** Gives a task and sees to it for a few rounds, whatever goes wrong. */
  async attend(network) {
    const { pick, oneIn, below } = this.world.dice;
    let next = this.task();
    for (let round = 0; round < 6; round++) {
      const result = await next({ network });
      if (!result) continue;
      const waits = [...result.approvals, ...result.questions];
      while (waits.length > 0 && !oneIn(6)) {
        const index = below(waits.length);
        if (index > 0) this.world.seen.add("decision out of order");
        await this.decide({ network }, waits.splice(index, 1)[0]);
      }
      const hasDetached = result.approvals.some(({ detached }) => detached);
      if (result.status === "completed" && !hasDetached && !oneIn(4)) return;
      const isOver = hasDetached ? oneIn(2) : ["completed", "cancelled"].includes(result.status) || oneIn(8);
      const limits = result.error && pick(undefined, { steps: 10 + below(40), toolCalls: 50, seconds: 9000 });
      next = isOver ? this.task() : (at) => this.resume(at, limits);
    }
  }

  /** Recovery goes by the store's list, so a network that the list shows as at rest must have nothing to do. */
  async requireListed(network) {
    const { run, world } = this;
    const { status, wakeAt = Infinity, position, owned } = await run.disk.store.info(network);
    if (
      owned ||
      status === "running" ||
      ["capability turned off", "plugin missing"].some((each) => world.seen.has(each))
    )
      return;
    await this.wake({ network, process: new Process(run) });
    const [first, ...rest] = run.disk.factsOf(network).slice(position);
    // A command that was left in the inbox was never acknowledged.
    const isIdle = !first || first.time >= wakeAt || [first, ...rest].some(({ type }) => type === "command/applied");
    world.check("ends", isIdle, `"${network}" was listed as ${status}, and had work: ${first?.type} ${first?.key}.`);
  }

  /** Once nothing is left to run, the application has heard of each wait, or a retry is set. */
  async #requireNotices(at, waits) {
    await this.wake(at);
    const log = this.run.disk.factsOf(at.network);
    for (const { id, input } of waits) {
      const isExcused = log.some(({ type, data }) => ["notice/failed", "wait/closed"].includes(type) && data.id === id);
      this.world.check("ends", isExcused || this.run.notified.has(input.n), `The application never heard of ${id}.`);
    }
  }

  /** With no more faults, a new process must bring all that is unfinished to an end. Gives the state then. */
  async finish(network) {
    const at = { network, process: new Process(this.run) };
    let result = {};
    for (let round = 0; round < 40; round++) {
      const state = await (await at.process.open(network)).state();
      const isBusy = ({ queue, wake }) => queue.length > 0 || wake;
      const isBelow = state.everyWork().some(isBusy) && !isBusy(state.work(this.run.team.root) ?? { queue: [] });
      const isOpen = state.everyWork().some(isBusy) || state.detachedCalls(this.run.team.root).length > 0;
      if (round > 0 && result?.status !== "failed" && !isOpen) return state;
      // Work that the host gave to an agent below an idle root is driven by any task.
      // A discussion's result is its minutes, which no repair by its leader changes.
      const isLost = this.run.team.shape === "discussion" && result?.error?.code === "check-failed";
      result = await (isBelow || isLost ? this.task()(at) : this.resume(at, PLENTY));
      const waits = [...(result?.approvals ?? []), ...(result?.questions ?? [])];
      if (waits.length > 0 && !state.header.paused) await this.#requireNotices(at, waits);
      for (const wait of waits) await this.decide(at, wait);
    }
    this.world.check("ends", false, `"${network}" cannot be finished: ${JSON.stringify(result)}`);
  }
}
