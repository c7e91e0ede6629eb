import { randomUUID } from "node:crypto";
import {
  type AgentConfig,
  DataNetError,
  type ExecutionRequest,
  type ExecutionResult,
  type Executor,
  type Mail,
  type Model,
  type Session,
} from "@datanet/core";
import { apiOf, type Connect, type Connection, invoke, type NetworkApi, OUR_PROVIDER } from "../bridge/protocol.ts";
import { type Bridge, Conversation } from "./conversation.ts";

/** How the id of every Harness session that DataNet creates begins. */
export const OUR_SESSIONS = "datanet-";

/** How an executor finds its Harness and its models. */
export interface BridgedOptions {
  connect: Connect;
  model?: string | Model | undefined;
  resolveModel?: ((name: string) => Model) | undefined;
  /** The session of the root agent, if Harness made it itself. Its model serves the agents that name none. */
  root?: string | undefined;
}

/** The executor protocol over the bridge, wherever Harness is. */
export class BridgedExecutor implements Executor, AsyncDisposable {
  readonly kind = "harness";
  readonly #options: BridgedOptions;
  readonly #conversations = new WeakMap<Session, Conversation>();
  readonly #models = new Map<string, Model>();
  #connection: Promise<Connection> | undefined;
  readonly #bridge: Bridge = {
    host: async () => (await this.#connect()).host,
    responders: new Map(),
    newId: ({ isRoot }) => (isRoot && this.#options.root) || OUR_SESSIONS + randomUUID(),
    modelOf: ({ config }) => this.#modelOf(config),
  };

  constructor(options: BridgedOptions) {
    this.#options = options;
  }

  check(config: AgentConfig): void {
    this.#modelOf(config);
  }

  async run(request: ExecutionRequest): Promise<ExecutionResult> {
    return this.#conversationOf(request.session).run(request);
  }

  async cancel(session: Session): Promise<void> {
    return this.#conversationOf(session).cancel();
  }

  status(session: Session): "running" | "idle" {
    return this.#conversations.get(session)?.isRunning ? "running" : "idle";
  }

  send(session: Session, mail: Mail): void {
    this.#conversations.get(session)?.inbox.set(mail.id, mail);
  }

  /** Stops Harness and its plugins. A later run starts it again. */
  async close(): Promise<void> {
    const connecting = this.#connection;
    this.#connection = undefined;
    await (await connecting?.catch(() => undefined))?.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #conversationOf(session: Session): Conversation {
    return this.#conversations.getOrInsertComputed(session, () => new Conversation(session, this.#bridge));
  }

  /** A Harness that has died, or that failed to start, is started again. */
  async #connect(): Promise<Connection> {
    const connecting = this.#connection;
    const connection = await connecting?.catch(() => undefined);
    if (connection && !connection.isLost) return connection;
    if (!this.#connection || this.#connection === connecting) this.#connection = this.#options.connect(this.#network);
    return this.#connection;
  }

  readonly #network = apiOf<NetworkApi>((method, [id, ...args]) => {
    const responder = this.#bridge.responders.get(id as string);
    if (!responder) throw new DataNetError("denied", `DataNet is not running the session "${id}".`);
    return invoke(responder, method, args);
  });

  #modelOf({ model: named = this.#options.model, recipe }: AgentConfig): ReturnType<Bridge["modelOf"]> {
    if (recipe !== undefined)
      throw new DataNetError("invalid-config", "Harness runs its own loop, so an agent on it takes no recipe.");
    if (!named && this.#options.root) return {};
    if (!named) {
      const advice = 'Give a model object, or one of Harness\'s, such as "deepseek-official/deepseek-v4-flash".';
      throw new DataNetError("no-model", `No model is set. ${advice}`);
    }
    const model = typeof named === "string" ? this.#resolved(named) : named;
    if (model) return { model, route: { provider: OUR_PROVIDER, model: model.id, contextWindow: model.contextWindow } };
    const [, provider, name] = /^([^/]+)\/(.+)$/.exec(named as string) ?? [];
    if (!provider || !name) throw new DataNetError("invalid-config", `The model "${named}" must be "provider/name".`);
    return { route: { provider, model: name } };
  }

  #resolved(name: string): Model | undefined {
    const model = this.#models.get(name) ?? this.#options.resolveModel?.(name);
    if (model) this.#models.set(name, model);
    return model;
  }
}
