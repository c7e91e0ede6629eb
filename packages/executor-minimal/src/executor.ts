import { isDeepStrictEqual } from "node:util";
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
import { type HarnessConfig, harnessConfig, type Setting } from "./harness/config.ts";
import { HarnessGraph, type HostHarnessAssembler } from "./harness/graph.ts";
import { recipeTree } from "./harness/recipe.ts";
import type { HostHarnessRegistry } from "./harness/registry.ts";
import { resolveModel } from "./http/providers.ts";
import { Loop } from "./loop/loop.ts";
import { MODEL } from "./loop/view.ts";

/** How to set up a {@link MinimalExecutor}. */
export interface MinimalExecutorOptions {
  /** For agents that name none. */
  model?: string | Model | undefined;
  /** Makes the model that a name stands for, once for each name. By default, an `HttpModelClient`. */
  resolveModel?: ((name: string) => Model) | undefined;
  /** Resolves the `host:<id>` entries of recipes. Without it they are refused. */
  registry?: HostHarnessRegistry | undefined;
  /** Gives every agent's tree, in place of its recipe's list. */
  assembler?: HostHarnessAssembler | undefined;
}

/** The built-in loop, as an executor. */
export class MinimalExecutor implements Executor {
  readonly kind: string = "minimal";
  readonly #options: MinimalExecutorOptions;
  readonly #loops = new WeakMap<Session, { loop: Loop; builtFrom?: unknown }>();
  readonly #clients = new Map<string, Model>();
  /** The host's own model: the default, or else the first that it gave a task to. */
  #ownModel: string | undefined;

  constructor(options: MinimalExecutorOptions = {}) {
    this.#options = options;
    if (typeof options.model === "string") this.#ownModel = options.model;
  }

  check(config: AgentConfig, setting: Setting = {}): void {
    this.#treeOf(harnessConfig(config, setting));
    if (typeof config.model === "string") this.#ownModel ??= config.model;
    this.modelOf(config);
  }

  async run(request: ExecutionRequest): Promise<ExecutionResult> {
    return this.#loopOf(request.session).run(request);
  }

  async cancel(session: Session): Promise<void> {
    // Closing a turn needs no component, so a tree that can no longer be built cannot prevent it.
    return (this.#loops.get(session)?.loop ?? this.#open(session, new HarnessGraph("", []))).cancel();
  }

  status(session: Session): "running" | "idle" {
    return this.#loops.get(session)?.loop.running ? "running" : "idle";
  }

  send(session: Session, mail: Mail): void {
    this.#loops.get(session)?.loop.inbox.push(mail);
  }

  protected modelOf({ model = this.#options.model }: AgentConfig): Model {
    if (typeof model === "object") return model;
    if (!model) {
      throw new DataNetError(
        "no-model",
        'No model is set. Give one, such as "openai/gpt-5-mini", or set DATANET_MODEL.',
      );
    }
    const client =
      this.#clients.get(model) ??
      this.#options.resolveModel?.(model) ??
      resolveModel(model, { keyFor: this.#ownModel ?? "" });
    this.#clients.set(model, client);
    return client;
  }

  #treeOf(config: HarnessConfig): HarnessGraph {
    const { assembler, registry } = this.#options;
    const graph = assembler ? assembler.assemble(config) : recipeTree(config, registry);
    if (graph instanceof HarnessGraph) return graph;
    throw new DataNetError("invalid-tree", "The assembler must return admitComponentTree(name, components), at once.");
  }

  /** A loop is kept for as long as it works and all that it was built from stays the same. */
  #loopOf(session: Session & Setting): Loop {
    const config = harnessConfig(session.config, session);
    const builtFrom = [config.agent.recipe, this.#options.registry?.version?.(config)];
    const known = this.#loops.get(session);
    const fits = known && !known.loop.failed && isDeepStrictEqual(known.builtFrom, builtFrom);
    return known && (fits || !known.loop.idle) ? known.loop : this.#open(session, this.#treeOf(config), builtFrom);
  }

  #open(session: Session, graph: HarnessGraph, builtFrom?: unknown): Loop {
    const loop = new Loop({ session, inbox: [], namespace: "", [MODEL]: () => this.modelOf(session.config) }, graph);
    this.#loops.set(session, { loop, builtFrom });
    return loop;
  }
}
