import {
  type ExecutionRequest,
  type ExecutionResult,
  joinTurn,
  type Mail,
  messageAdded,
  modelReplied,
  type RunningTurn,
  runErrorOf,
  type Session,
} from "@datanet/core";
import { copyJson } from "@datanet/effect";
import { mayRetry } from "../calls/pass.ts";
import { stepsBehind } from "../calls/step-error.ts";
import { jsonText } from "../json-text.ts";
import { readInput, recipeOf } from "../recipe.ts";
import { type Remember, stepsOf } from "../steps.ts";
import { AUTHOR, Calls } from "./calls.ts";
import { type Ended, workflowFinished, workflowStarted } from "./record.ts";
import { Replay } from "./replay.ts";

/** By then, the function has done all that the last result lets it do. */
const settledDown = () => new Promise((resolve) => setImmediate(resolve));

/** The turns of one session. Its function stays suspended between the stretches of a turn, so it is replayed only once. */
export class Runner {
  readonly calls: Calls;
  running: RunningTurn | undefined;
  readonly #session: Session;
  readonly #attached: Promise<unknown>;
  #replay: Replay | undefined;
  #change: PromiseWithResolvers<void> | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.calls = new Calls(session, { changed: this.#changed, messages: () => this.#messages() });
    this.#attached = session.attach({
      fold: (fact) => {
        // Another process has gone on with the run.
        if (!this.running) this.#replay = undefined;
        const settled = this.calls.fold(fact);
        if (settled) this.#replay?.settled(settled);
      },
      halt: (reason) => this.calls.driver.halt(reason),
    });
  }

  run(request: ExecutionRequest): Promise<ExecutionResult> {
    if (this.running) return joinTurn(this.running, request);
    const { id, signal } = request;
    const { outOfTime } = this.#session.budget;
    for (const each of [signal, outOfTime]) each.addEventListener("abort", this.#changed);
    const result = this.#stretch(id, signal, outOfTime).finally(() => {
      for (const each of [signal, outOfTime]) each.removeEventListener("abort", this.#changed);
      this.calls.pause();
      this.running = undefined;
    });
    this.running = { id, result };
    return result;
  }

  async cancel(): Promise<void> {
    await this.#attached;
    this.calls.abort();
    await this.#stopped();
    if (this.calls.record.turn !== undefined) this.#finish({ status: "cancelled" });
  }

  async #stretch(id: string, signal: AbortSignal, outOfTime: AbortSignal): Promise<ExecutionResult> {
    await this.#attached;
    const { record, driver } = this.calls;
    if (!record.results.has(id) && record.turn !== id && !signal.aborted) await this.#begin(id);
    for (;;) {
      if (driver.failure) throw driver.failure;
      if (signal.aborted) await this.cancel();
      if (signal.aborted || record.results.has(id)) return record.results.get(id) ?? { status: "cancelled" };
      this.#replay ??= new Replay(record.entries, (remember) => this.#start(remember), this.#changed);
      const replay = this.#replay;
      await settledDown();
      if (driver.failure || signal.aborted || replay !== this.#replay || replay.deliver()) continue;
      if (replay.fault) {
        this.calls.pause();
        await this.#stopped();
        this.#replay = undefined;
        throw replay.fault;
      }
      this.calls.advance(replay);
      // With nothing pending, the function awaits something of its own.
      if (!driver.quiet || !(replay.ending || replay.pending.size > 0 || outOfTime.aborted)) await this.#changes();
      else if (!replay.ending || ("thrown" in replay.ending && this.#hasAgentsAtWork())) return { status: "waiting" };
      else await this.#conclude(replay, replay.ending);
    }
  }

  get #work() {
    return this.#session.scope.network.work(this.#session.agent);
  }

  get #unread(): Mail[] {
    return [...(this.#work?.unread.values() ?? [])];
  }

  /** The user's message to an idle workflow is a task. Other mail, such as a late outcome, must not run it again. */
  async #begin(turn: string): Promise<void> {
    const { record } = this.calls;
    if (record.turn !== undefined) this.#finish({ status: "cancelled" });
    const { id: run = "", input } = this.#work?.latest ?? {};
    const isNew = record.run !== run;
    const isTask = ({ id, from }: Mail) =>
      input === undefined ? from === undefined || !record.last : id === `run:${run}`;
    const task = isNew ? this.#unread.filter(isTask) : [];
    const standing = isNew && input === undefined && task.length === 0 ? record.last : undefined;
    const admitted = this.#admit(standing ? this.#unread : task);
    const text = isNew && !standing ? (input ?? task.map(({ text }) => text).join("\n\n")) : undefined;
    this.#session.log.append(workflowStarted({ turn, run, input: text }));
    if (standing) this.#finish(standing);
    await admitted;
  }

  #start(remember: Remember): Promise<string> {
    const { config, agent } = this.#session;
    const recipe = recipeOf(config);
    const steps = stepsOf(recipe, copyJson(this.#work?.latest?.context), remember);
    const run = async () => recipe.run(readInput(recipe, this.calls.record.input, `The input of "${agent}"`), steps);
    return run().then((value) =>
      typeof value === "string" && !config.output ? value : jsonText(value, `The result of "${agent}"`),
    );
  }

  /** A failure waits for these, so that a resume finds their work done. */
  #hasAgentsAtWork(): boolean {
    return !!this.#work?.waits.values().some(({ run }) => run);
  }

  async #conclude({ pending, asked }: Replay, ending: NonNullable<Replay["ending"]>): Promise<void> {
    const admitted = this.#admit();
    if ("text" in ending) {
      if (asked.length > 0)
        this.#session.warn(`The workflow returned without awaiting "${asked[0]}", which did not run.`);
      this.#finish({ status: "completed", text: ending.text });
    } else {
      const unhandled = [...stepsBehind(ending.thrown), ...pending.keys()];
      this.#finish({ status: "failed", error: runErrorOf(ending.thrown) }, unhandled);
    }
    await admitted;
  }

  /** Only failures that the function has not dealt with are tried again, since later steps may rest on the others. */
  #finish(result: Ended, unhandled: readonly string[] = []): void {
    const session = this.#session;
    const { entries } = this.calls.record;
    this.#replay = undefined;
    const failed = new Set([...this.calls.closeAll(), ...unhandled.flatMap((key) => entries.get(key) ?? [])]);
    const again = result.status === "completed" ? [] : [...failed].filter((entry) => mayRetry(session, entry));
    if (result.status === "completed" && result.text)
      session.log.append(modelReplied({ model: AUTHOR, text: result.text, calls: [] }));
    session.log.append(workflowFinished({ result, again: again.map(({ key }) => key) }));
  }

  #admit(mail: readonly Mail[] = this.#unread): Promise<void> {
    for (const message of mail) this.#session.log.append(messageAdded(message));
    return this.#session.admit({ mail: mail.map(({ id }) => id), guides: [] });
  }

  async #messages(): Promise<unknown> {
    await this.#admit();
    return this.calls.record.mail;
  }

  /** Resolves once no call is in the gate, which gives up on a step that ignores its signal. */
  async #stopped(): Promise<void> {
    const { driver } = this.calls;
    while (driver.running && !driver.failure) await this.#changes();
    if (driver.failure) throw driver.failure;
  }

  #changes(): Promise<void> {
    this.#change ??= Promise.withResolvers();
    return this.#change.promise;
  }

  readonly #changed = (): void => {
    this.#change?.resolve();
    this.#change = undefined;
  };
}
