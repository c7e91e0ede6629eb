import type {
  AssistantMessage,
  Delta,
  Json,
  Mail,
  ModelReply,
  ModelRequest,
  RunError,
  Session,
  StepContext,
  TokenUsage,
  ToolDefinition,
  ToolResult,
} from "@datanet/core";

/** The provider under which Harness knows the models that are objects on DataNet's side. */
export const OUR_PROVIDER = "datanet";

/** A model, as Harness names it. */
export interface Route {
  provider: string;
  model: string;
  contextWindow?: number | undefined;
}

/** A Cordis plugin to load into Harness: a package or a file, and its config. */
export interface PluginEntry {
  module: string;
  config?: Json | undefined;
}

/** Which mail or guide a message is, who sent it, and which images it brings. */
export interface Origin {
  id?: string | undefined;
  guide?: string | undefined;
  from?: string | undefined;
  images?: Mail["images"];
}

/** Something that has entered Harness's history. */
export type Entry =
  | ({ role: "user"; text: string } & Origin)
  | (AssistantMessage & { usage?: TokenUsage | undefined })
  | ({ role: "tool"; call: string } & ToolResult);

/** What Harness has stored since the last update. `seq` is the length of its log. */
export interface Update {
  entries: Entry[];
  seq: number;
}

/** Why Harness's loop went idle. */
export type Outcome = { status: "completed" | "waiting" | "cancelled" } | { status: "failed"; error: RunError };

/** A model call that gave no reply. */
export interface Refusal extends RunError {
  retryable: boolean;
  retryAfterMs?: number | undefined;
}

/** What DataNet asks of Harness. `id` is the id of a Harness session, and all that crosses is JSON. */
export interface HostApi {
  /** Creates the agent, or resumes one whose log DataNet has seen as far as `seq`. */
  open(
    id: string,
    options: { seq: number; route?: Route | undefined },
  ): Promise<{ update: Update; tools: (ToolDefinition & { held: boolean })[] }>;
  /** Drives Harness's loop until it is idle. */
  run(id: string, extensions: ReturnType<Session["extensions"]>): Promise<Outcome>;
  /** Runs the call of one of Harness's own tools that is at the gate now. */
  execute(id: string, key: string): Promise<ToolResult>;
  /** Fires the signal of that call. */
  abort(id: string, key: string): Promise<void>;
  cancel(id: string): Promise<void>;
  /** Stores the agent's log and lets it go. */
  close(id: string): Promise<void>;
}

/** What Harness asks of DataNet, while it runs the session `id`. */
export interface NetworkApi {
  record(id: string, update: Update): Promise<void>;
  prepare(id: string): Promise<StepContext>;
  /** The mail that no update has shown in the history yet. */
  mail(id: string): Promise<Mail[]>;
  /** The result of a call of the last reply, if it has one. */
  settled(id: string, key: string): Promise<ToolResult | null>;
  /** The gate. With nothing, the call is parked. */
  call(id: string, key: string): Promise<ToolResult | null>;
  /** Whether the budget has room for this request. */
  reserve(id: string, request: ModelRequest): Promise<boolean>;
  /** Puts the reserved request to the agent's model object, and charges it. */
  generate(id: string): Promise<{ reply: ModelReply } | { refusal: Refusal }>;
  /** Charges the reserved request, which Harness sent itself. */
  charge(id: string, usage: TokenUsage): Promise<void>;
  shouldRetry(id: string, failure: { error: RunError; attempt: number; proposed: boolean }): Promise<boolean>;
  show(id: string, delta: Delta): Promise<void>;
  discard(id: string, mail: Mail): Promise<void>;
  /** An image's bytes, as base64. */
  readImage(id: string, image: string): Promise<string>;
  warn(id: string, message: string): Promise<void>;
}

/** A Harness that DataNet has reached. */
export interface Connection {
  readonly host: HostApi;
  /** Once it is, every call fails. */
  readonly isLost: boolean;
  close(): Promise<void>;
}

/** Reaches a Harness, which then calls back on `network`. */
export type Connect = (network: NetworkApi) => Promise<Connection>;

/** One side of the bridge, made from a function that takes any of its calls. */
export function apiOf<Api extends object>(call: (method: string, args: unknown[]) => PromiseLike<unknown>): Api {
  const get = (_: unknown, method: string) =>
    // Awaiting the object must not look like a call of `then`.
    method === "then" ? undefined : async (...args: unknown[]) => call(method, args);
  return new Proxy({}, { get }) as Api;
}

/** One side of the bridge, for one session. */
export type ForSession<Api> = {
  [Method in keyof Api]: Api[Method] extends (id: string, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

/** Calls an object's method by its name. */
export const invoke = (target: object, method: string, args: unknown[]): Promise<unknown> =>
  Reflect.apply(Reflect.get(target, method), target, args);

/** The calls of one side, with the session's id filled in. */
export const forSession = <Api extends object>(api: Api, id: string) =>
  apiOf<ForSession<Api>>((method, args) => invoke(api, method, [id, ...args]));

/** Without `undefined`, which Harness refuses to log. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
