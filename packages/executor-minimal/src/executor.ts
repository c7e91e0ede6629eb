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
import { resolveModel } from "./http/providers.ts";
import { Loop } from "./loop/loop.ts";
import { treeOf } from "./loop/recipe.ts";

/** How to set up a {@link MinimalExecutor}. */
export interface MinimalExecutorOptions {
  /** For agents that name none. */
  model?: string | Model | undefined;
}

/** The built-in loop, as an executor. */
export class MinimalExecutor implements Executor {
  readonly kind: string = "minimal";
  readonly #options: MinimalExecutorOptions;
  readonly #loops = new WeakMap<Session, Loop>();
  readonly #clients = new Map<string, Model>();

  constructor(options: MinimalExecutorOptions = {}) {
    this.#options = options;
  }

  check(config: AgentConfig): void {
    treeOf(config.recipe);
    this.modelOf(config);
  }

  async run(request: ExecutionRequest): Promise<ExecutionResult> {
    return this.#loopOf(request.session).run(request);
  }

  async cancel(session: Session): Promise<void> {
    return this.#loopOf(session).cancel();
  }

  status(session: Session): "running" | "idle" {
    return this.#loops.get(session)?.running ? "running" : "idle";
  }

  send(session: Session, mail: Mail): void {
    this.#loops.get(session)?.inbox.push(mail);
  }

  protected modelOf({ model = this.#options.model }: AgentConfig): Model {
    if (typeof model === "object") return model;
    if (!model) {
      throw new DataNetError(
        "no-model",
        'No model is set. Give one, such as "openai/gpt-5-mini", or set DATANET_MODEL.',
      );
    }
    const client = this.#clients.get(model) ?? resolveModel(model);
    this.#clients.set(model, client);
    return client;
  }

  #loopOf(session: Session): Loop {
    const { config } = session;
    const loop =
      this.#loops.get(session) ??
      new Loop({ session, inbox: [], model: () => this.modelOf(config) }, treeOf(config.recipe));
    this.#loops.set(session, loop);
    return loop;
  }
}
