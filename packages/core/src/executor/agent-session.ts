import { DataNetError, type Driver, type Log, messageOf, onAbort } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import { Budget } from "../budget/budget.ts";
import { networkPinned, type Pin } from "../checkpoint/facts.ts";
import { type EventName, type Events, emit, type Reactions } from "../events/events.ts";
import { Gate } from "../gate/gate.ts";
import { readImage } from "../images/stored.ts";
import type { ToolCall } from "../model/message.ts";
import type { Delta, ModelRequest, Price } from "../model/model.ts";
import type { Live } from "../network/live.ts";
import { withdrawalFacts } from "../run/cancel.ts";
import { type Mail, messageRead, messageSent, type RunError } from "../run/facts.ts";
import { Stretch } from "../run/stretch.ts";
import type { Run } from "../run/work.ts";
import type { NativeTool } from "../tools/native.ts";
import type { Toolset } from "../tools/toolset.ts";
import { type Equipment, equipmentOf } from "./equipment.ts";
import type { CallOptions, Executor, Session, StepContext } from "./executor.ts";
import type { Binding } from "./registry.ts";

const NO_DETAILS = Object.freeze({});

/** The network's side of a {@link Session}. */
export class AgentSession implements Session {
  readonly id: string;
  readonly agent: string;
  readonly log: Log;
  readonly executor: Executor;
  readonly gate: Gate;
  readonly budget: Budget;
  /** Its latest stretch of work in this process. */
  stretch: Stretch | undefined;
  readonly #live: Live;
  #equipment: Equipment | undefined;
  #native: readonly NativeTool[] = [];
  #announced = false;
  #detach: (() => void) | undefined;

  constructor(live: Live, { agent, executor, session }: Binding) {
    this.#live = live;
    this.id = session;
    this.agent = agent;
    this.log = live.journal.log(session);
    this.executor = live.options.executors.get(executor, agent);
    this.gate = new Gate(live, this);
    this.budget = new Budget(live, agent);
  }

  get composition() {
    return this.#live.options.composition;
  }

  get scope() {
    return this.#live.scopeOf(undefined);
  }

  get isRoot(): boolean {
    return this.agent === this.#live.state.root;
  }

  get config(): AgentConfig {
    return this.#live.state.configOf(this.agent);
  }

  async attach(driver: Pick<Driver, "fold" | "halt">) {
    const detach = await this.#live.journal.attach(this.id, driver);
    this.#detach = detach;
    return detach;
  }

  /** Lets go of its executor's state. The next run starts another session from the log. */
  unload(): void {
    this.#detach?.();
  }

  /** The tools that the agent may call now. */
  tools(): Toolset {
    return this.#live.state.lacksRole(this.agent) ? new Map() : this.#equipped().tools;
  }

  /** Takes up a run: its time counts, and the gate is open to it. */
  begin(run: Run, signal: AbortSignal): Stretch {
    this.stretch = new Stretch(run, signal, this.budget, this.#live.pace);
    onAbort(this.stretch.outOfTime, (reason) => this.gate.abortTools(messageOf(reason)));
    return this.stretch;
  }

  /** Tells the capabilities that the root agent is at work, once for each opening of the network. */
  async announce(): Promise<void> {
    if (this.#announced || !this.isRoot) return;
    this.#announced = true;
    await this.emit("session/root", {});
  }

  emit<Name extends EventName>(name: Name, event: Events[Name]): Reactions | Promise<Reactions> {
    return emit(this.#live, name, this.agent, event);
  }

  /** Sends the agent a note that does not come from the user. */
  tell(from: string, text: string): void {
    this.#live.append(messageSent({ agent: this.agent, id: `m${this.#live.position + 1}`, text, from }));
  }

  async prepare(): Promise<StepContext> {
    // Most events have no handler, and an await that is not needed costs more than the rest of this.
    const before = this.emit("agent/pre-step", NO_DETAILS);
    refuseIfDenied(before instanceof Promise ? await before : before);
    const preparing = this.emit("context/prepare", NO_DETAILS);
    const { guides } = preparing instanceof Promise ? await preparing : preparing;
    const ending = this.emit("context/tail", NO_DETAILS);
    const { tail } = ending instanceof Promise ? await ending : ending;
    const { system, definitions } = this.#equipped();
    return { system, tools: definitions, guides, tail: tail.join("\n\n") };
  }

  async admit({ mail, guides }: { mail: readonly string[]; guides: readonly string[] }): Promise<void> {
    if (mail.length > 0) this.#live.append(messageRead({ agent: this.agent, ids: [...mail] }));
    if (mail.length + guides.length > 0) await this.emit("context/admitted", { mail, guides });
  }

  async reserve(request: ModelRequest, { tokens, price }: { tokens: number; price: Price | undefined }) {
    const asking = this.emit("agent/request", { request });
    refuseIfDenied(asking instanceof Promise ? await asking : asking);
    // A cancel may have come while the handlers ran.
    if (this.stretch?.signal.aborted || this.stretch?.mustYield()) return undefined;
    return this.budget.reserve(tokens, price);
  }

  async shouldRetry(error: RunError, attempt: number, proposed: boolean): Promise<boolean> {
    const { deny, retry } = await this.emit("agent/request-error", { error, attempt, willRetry: proposed });
    return !deny && (proposed || retry);
  }

  call(call: ToolCall, signal: AbortSignal, options?: CallOptions) {
    return this.gate.call(call, signal, options);
  }

  withdraw({ key }: ToolCall): void {
    this.#live.appendAll(withdrawalFacts(this.#live.state, this.agent, key));
  }

  close(call: ToolCall) {
    return this.gate.close(call);
  }

  readImage(id: string) {
    return readImage(this.#live.options.store, this.#live.options.id, id);
  }

  show(delta: Delta): void {
    const event = { type: delta.type, agent: this.agent, text: delta.text };
    const { store, id } = this.#live.options;
    this.#live.publish(event);
    store.relay?.(id, event);
  }

  warn(message: string): void {
    this.#live.warn(message);
  }

  equip(tools: readonly NativeTool[]): void {
    this.#native = tools;
  }

  extensions() {
    const live = this.#live;
    return live.options.composition.componentExtensions.map((extension) => ({
      ...extension,
      config: JSON.parse(JSON.stringify(live.scopeOf(extension.capability).config ?? {})),
    }));
  }

  pin(pin: Pin): void {
    this.#live.append(networkPinned(pin));
  }

  discard(mail: Mail): void {
    void this.emit("message/discarded", mail);
  }

  #equipped(): Equipment {
    this.#equipment = equipmentOf(this.#live, this.agent, this.#native, this.#equipment);
    return this.#equipment;
  }
}

function refuseIfDenied({ deny }: Reactions): void {
  if (deny) throw new DataNetError("denied", deny);
}
