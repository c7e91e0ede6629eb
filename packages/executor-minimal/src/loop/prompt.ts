import { type Model, type ModelRequest, modelReplied, redact, type ToolDefinition } from "@datanet/core";
import { tokensIn } from "@datanet/core/internal";
import { type DataOf, type Fact, related } from "@datanet/effect";
import { encodeRequest } from "../http/request/encode.ts";
import { contextFilled, type Fill, modelFailed, modelRequested, turnStarted } from "./facts.ts";
import { History } from "./history.ts";

/** For a model that does not say. If it is wrong, the endpoint's refusal corrects it. */
const USUAL_WINDOW = 128_000;

/** In characters. */
const SHORTEST_SAMPLE = 2000;

/** How one request differs from the one before it, apart from its messages. */
export type Changes = DataOf<typeof modelRequested>;

const encoded = new WeakMap<object, string>();
function jsonOf(value: object): string {
  let json = encoded.get(value);
  if (json === undefined) {
    json = redact(JSON.stringify(value));
    encoded.set(value, json);
  }
  return json;
}

/** The last request of a loop, as its log has it. Requests are both made and rebuilt from this, so they agree. */
export class Prompt {
  static readonly reads = [...History.reads, modelRequested, modelFailed, contextFilled];
  readonly history = new History();
  model: NonNullable<Changes["model"]> = { id: "" };
  /** The position of the last request for this conversation. */
  requestedAt = 0;
  /** How many models have given way to their fallback in this turn. */
  modelsDown = 0;
  #system = "";
  #tail = "";
  #tools: readonly ToolDefinition[] = [];
  /** The size of the last request, and of the last one whose tokens the provider counted. */
  #characters = 0;
  #counted = { characters: 0, tokens: 0 };
  readonly #windows = new Map<string, number>();

  fold(fact: Fact): void {
    if (modelRequested.is(fact)) {
      const { model = this.model, system = this.#system, tail = this.#tail, tools, aside } = fact.data;
      this.model = model;
      this.#system = system;
      this.#tail = tail;
      this.#tools = withTools(this.#tools, tools);
      if (aside) return;
      this.requestedAt = fact.position;
      this.#characters = this.#sizeOf(system, this.#tools, tail);
    } else if (turnStarted.is(fact)) {
      this.modelsDown = 0;
    } else if (modelFailed.is(fact)) {
      if (fact.data.fallback !== undefined) this.modelsDown++;
    } else if (contextFilled.is(fact)) {
      if (fact.data.model) this.#windows.set(fact.data.model, fact.data.window);
    } else if (modelReplied.is(fact) && fact.data.usage?.inputTokens) {
      this.#counted = { characters: this.#characters, tokens: fact.data.usage.inputTokens };
    }
    this.history.fold(fact);
  }

  /** What must be logged to make this request next. A tool that is no longer offered stays, to keep the prefix. */
  changes(model: Model, next: Partial<Omit<ModelRequest, "messages">>): Changes {
    const { id, settings } = model;
    // The log holds these redacted, so a key in one must not look like a change at every step.
    const system = redact(next.system ?? this.#system);
    const tail = redact(next.tail ?? this.#tail);
    const tools = next.tools?.filter((tool, index) => !this.#holds(tool, index));
    const known = this.model.settings;
    const sameModel =
      id === this.model.id && (settings === known || JSON.stringify(settings) === JSON.stringify(known));
    const changes: Changes = {};
    if (!sameModel) changes.model = { id, settings };
    if (system !== this.#system) changes.system = system;
    if (tools?.length) changes.tools = tools;
    if (tail !== this.#tail) changes.tail = tail;
    return changes;
  }

  /** A tool is nearly always where it was, and the same object. */
  #holds(tool: ToolDefinition, index: number): boolean {
    if (this.#tools[index] === tool) return true;
    const known =
      this.#tools[index]?.name === tool.name ? this.#tools[index] : this.#tools.find(({ name }) => name === tool.name);
    return known !== undefined && jsonOf(known) === jsonOf(tool);
  }

  /** The request that the log stands at, or the one that it would after these changes. */
  request({ model = this.model, system = this.#system, tail = this.#tail, tools, aside }: Changes = {}): ModelRequest {
    if (aside) return { system: aside.system, tools: [], messages: [{ role: "user", text: aside.text }], tail: "" };
    return { system, tools: withTools(this.#tools, tools), messages: this.history.shownTo(model.id), tail };
  }

  /** How full a request for this conversation is, going by the provider's last count. */
  fill(request: ModelRequest, model: Model): Fill {
    const characters = this.#sizeOf(request.system, request.tools, request.tail);
    const last = this.#counted;
    const added = characters - last.characters;
    // Hex, code or Chinese has far fewer than four characters to a token. The floor keeps a template's fixed
    // tokens in a short first request from counting as dense text.
    const dense = Math.ceil(added * Math.min(1, last.tokens / Math.max(last.characters, SHORTEST_SAMPLE)));
    const more = Math.max(tokensIn(added), dense);
    const tokens = added >= 0 ? last.tokens + more : Math.ceil((last.tokens * characters) / last.characters);
    const known = Math.min(this.#windows.get(model.id) ?? Infinity, model.contextWindow ?? Infinity);
    return { characters, tokens, window: known === Infinity ? USUAL_WINDOW : known };
  }

  #sizeOf(system: string, tools: readonly ToolDefinition[], tail: string): number {
    let size = system.length + this.history.characters + tail.length;
    for (const tool of tools) size += jsonOf(tool).length;
    return size;
  }
}

/** A changed tool keeps its place, and a new one goes last. */
const withTools = (known: readonly ToolDefinition[], changed: readonly ToolDefinition[] | undefined) =>
  changed ? [...new Map([...known, ...changed].map((tool) => [tool.name, tool])).values()] : known;

/** A request that a model got. */
export interface PastRequest {
  model: Prompt["model"];
  request: ModelRequest;
}

/** Rebuilds the request of the `model/requested` fact at `position`, from the facts of its session's log. */
export function rebuildRequest(facts: readonly Fact[], position: number): PastRequest | undefined {
  const target = facts.find((fact) => fact.position === position);
  if (!target || !modelRequested.is(target)) return undefined;
  const prompt = new Prompt();
  for (const fact of facts)
    if (fact.position <= position && related(fact.namespace, target.namespace)) prompt.fold(fact);
  return { model: prompt.model, request: prompt.request({ aside: target.data.aside }) };
}

/** The bytes that were sent over HTTP, or for any other model the request as JSON. */
export const bodyOf = (past: PastRequest): string =>
  "dialect" in Object(past.model.settings) ? encodeRequest(past.request, past.model) : JSON.stringify(past);
