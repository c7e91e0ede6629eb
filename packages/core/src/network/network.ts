import { randomUUID } from "node:crypto";
import type { Json } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { Binding } from "../executor/registry.ts";
import { GraphEditor } from "../graph/editor.ts";
import { readImage } from "../images/stored.ts";
import { type Applied, accepted, type Command, checked, checkedMessage, keyReused, type Of } from "./command.ts";
import { attend, finish, outcomeOf, runnable, stop, type Task } from "./driving.ts";
import { Handle } from "./handle.ts";
import type { Live } from "./live.ts";
import type {
  DecisionNote,
  NetworkOptions,
  ResumeOptions,
  RunOptions,
  SendOptions,
  SubmitOptions,
  WakeOptions,
} from "./options.ts";
import type { RunResult } from "./result.ts";
import { digestOfMessage, posting } from "./sender.ts";

type Once = { key: string; digest: string };

/**
 * A network, from any process. While a call is awaited this process does the work, or passes it to the one that
 * already does. Opening it and reading it write nothing.
 */
export class Network<Output = unknown> extends Handle {
  /** Changes the nodes and edges. */
  readonly graph = new GraphEditor(
    async (change) => void (await this.#post(checked({ type: "change", change } as Command))),
  );

  /** Opens a network, new or stored. */
  static async open<Output = undefined>(options: NetworkOptions<Output>): Promise<Network<Output>> {
    return new Network<Output>(options).opened();
  }

  /** Gives the agent a task, after those that it has, and works until that ends or must wait. */
  async run(
    input: string,
    { key = randomUUID(), signal, images, ...options }: RunOptions = {},
  ): Promise<RunResult<Output>> {
    const command = checkedMessage({ ...options, type: "run", key, input }, images);
    return this.#work(runId(command), command, signal);
  }

  /** Stores a task and works on nothing. A `wake` or a `run` with its key does that, in any process. */
  async submit(
    input: string,
    { key = randomUUID(), images, ...options }: SubmitOptions = {},
  ): Promise<{ key: string }> {
    const command = checkedMessage({ ...options, type: "run", key, input }, images);
    await this.#post(command, runId(command));
    return { key };
  }

  /** Works, or follows the process that does, until nothing is left to run. It leaves a failed run and a paused copy alone. */
  wake({ signal }: WakeOptions = {}): Promise<void> {
    return this.opener.through("wake", async (live) => {
      signal?.throwIfAborted();
      if (live.state.root !== undefined) this.#runnable(live, {});
      await attend(live, signal);
    });
  }

  /** Goes on with what is unfinished: after a crash, an approval, a failure or a limit. Or gives the last result. */
  async resume({ signal, ...options }: ResumeOptions = {}): Promise<RunResult<Output>> {
    return this.#work(randomUUID(), checked({ ...options, type: "resume" }), signal);
  }

  /** Records an approval, of all the calls named or of none. The process at work acts on it, or else the next `resume`. */
  approve(id: string | readonly string[], note?: DecisionNote | string): Promise<void> {
    return this.#decide(note, { ids: [id].flat(), verdict: "approved" });
  }

  /** Records a denial, which is final. */
  deny(id: string | readonly string[], note?: DecisionNote | string): Promise<void> {
    return this.#decide(note, { ids: [id].flat(), verdict: "denied" });
  }

  /** Records the answer to a call of a tool that has an `answer` schema. */
  answer(id: string, value: Json, note?: DecisionNote | string): Promise<void> {
    return this.#decide(note, { ids: [id], verdict: "answered", value });
  }

  /** Stores a message for the agent's next step. A repeat with the same `key` is ignored. */
  async send(text: string, { key = randomUUID(), agent, images }: SendOptions = {}): Promise<void> {
    const command = checkedMessage<Of<"send">>({ type: "send", key, text, agent }, images);
    const { digest } = await this.#post(command, `send:${agent ?? ""}:${key}`);
    if (digest !== digestOfMessage(command))
      accepted({ error: keyReused(key, "a message with another text or image") });
  }

  /** The bytes of an image that one of its messages refers to. */
  async image(id: string): Promise<Buffer> {
    // This refuses a network of another scope.
    await this.state();
    return Buffer.from(await readImage(this.options.store, this.id, id), "base64");
  }

  /** Cancels every run of the agent, or the one with this `key`, and all below it. Resolves once they have stopped. */
  async cancel(options: { agent?: string | undefined; key?: string | undefined } = {}): Promise<void> {
    const [command, id] = [checked({ ...options, type: "cancel" }), randomUUID()];
    await this.opener.through("cancel", (live) => stop(live, command, id));
  }

  /**
   * Stores any command, and works on nothing. With `once`, a repeat of its `key` gets the first outcome, in any process,
   * and one with another `digest` is refused.
   */
  async post(given: Command, once?: Once): Promise<void> {
    const command = checked(given);
    await this.#post(command, once && `once:${once.key}`, once);
  }

  /** Mounts another preset and only then moves to it, so a failure changes nothing. It is locked by the first message. */
  async recompose(id: string): Promise<void> {
    await this.opener.current();
    const seat = await this.opener.seating.join(id);
    try {
      const selection = { ...this.opener.seating.layered(seat).preset, from: this.options.presets?.id };
      await this.#post(checked({ type: "recompose", selection }));
      await this.opener.current();
    } finally {
      await seat.leave();
    }
  }

  /** Gives the present position a name, to fork or export from. */
  async checkpoint(name: string): Promise<void> {
    await this.#post(checked({ type: "checkpoint", name }));
  }

  /** Saves which executor runs an agent, in which session, and with which tools. */
  async bind(binding: Binding): Promise<void> {
    await this.#post(checked({ type: "bind", binding }));
  }

  async #post(command: Command, id: string = randomUUID(), once?: Once): Promise<Applied> {
    const applied = await this.opener.through(command.type, async (live) => {
      if (command.type === "run") this.#runnable(live, command);
      const outcome = (await live.journal.post(posting(live, id, command, once?.digest))) as Applied;
      if (once) return outcome.once === once.digest ? outcome : { error: keyReused(once.key, "another request") };
      return command.type === "run" ? outcomeOf(live.state, command, outcome) : outcome;
    });
    if (!applied.error) this.options.onPosted?.();
    return accepted(applied);
  }

  /** A note that is only text is the reason. */
  async #decide(note: DecisionNote | string | undefined, decision: Omit<Of<"decide">, "type">): Promise<void> {
    await this.#post(checked({ ...(typeof note === "string" ? { reason: note } : note), ...decision, type: "decide" }));
  }

  #runnable(live: Live, { agent, permissions }: Partial<Task>): AgentConfig {
    this.opener.seating.requireMounted();
    const config = runnable(live, agent);
    const { composition } = live.options;
    const warnings = [...this.options.composition.warnings, ...composition.warnings, this.preset?.notice];
    for (const warning of new Set(warnings)) if (warning) live.warn(warning);
    if (permissions) this.options.onRules?.(permissions);
    return config;
  }

  #work(id: string, task: Task, signal?: AbortSignal): Promise<RunResult<Output>> {
    const cancel = () => {
      this.cancel({ agent: task.agent, key: task.type === "run" ? task.key : undefined }).catch(() => {});
    };
    return this.opener.through(task.type, async (live) => {
      signal?.throwIfAborted();
      const { output: schema } = this.#runnable(live, task);
      signal?.addEventListener("abort", cancel);
      const result = await finish(live, id, task).finally(() => signal?.removeEventListener("abort", cancel));
      if (schema && result.output !== undefined) result.output = await schema.parseAsync(result.output);
      return result as RunResult<Output>;
    });
  }
}

const runId = ({ agent = "", key }: Of<"run">) => `run:${agent}:${key}`;
