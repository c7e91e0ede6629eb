import { isDeepStrictEqual } from "node:util";
import type { ToolDefinition } from "@datanet/core";
import type { Agent } from "@deepseek-ai/dsh-agent";
import type { ToolSchema } from "@deepseek-ai/dsh-llm";
import type { Stretch } from "./stretch.ts";

/** Harness's own tools that an agent could be given. */
export const nativeTools = (agent: Agent) => agent.ctx.tools.schemas(agent) as (ToolSchema & ToolDefinition)[];

/** Keeps an agent's view of Harness's registry to the tools that the network says it holds. */
export class Tools {
  readonly #agent: Agent;
  readonly #native: Map<string, ToolSchema>;
  readonly #ours = new Map<string, () => void>();
  #held: readonly ToolDefinition[] | undefined;
  #unrestrict = () => {};

  constructor(stretch: Stretch) {
    this.#agent = stretch.agent;
    this.#native = new Map(nativeTools(stretch.agent).map((tool) => [tool.name, tool]));
    stretch.keep(() => this.#unregister());
  }

  isOurs(name: string): boolean {
    return this.#ours.has(name);
  }

  /** The names of Harness's tools that the agent does not hold. */
  get withheld(): string[] {
    return [...this.#native.keys()].filter((name) => this.isOurs(name) || !this.#held?.some((t) => t.name === name));
  }

  hold(held: readonly ToolDefinition[]): void {
    if (isDeepStrictEqual(held, this.#held)) return;
    this.#unregister();
    this.#held = held;
    const { tools } = this.#agent.ctx;
    for (const { name, description, parameters } of held) {
      if (this.#native.get(name)?.description === description) continue;
      const dispose = tools.register({
        name,
        description,
        parameters: parameters as ToolSchema["parameters"],
        output: { schema: { type: "string" }, render: (_, text) => [{ type: "text", text: text as string }] },
        // The gate orders them, and must see a reply's calls together to ask for their approvals together.
        isConcurrencySafe: () => true,
        execute: () => Promise.reject(new Error(`"${name}" runs only through DataNet's gate.`)),
      });
      this.#ours.set(name, dispose);
    }
    // Only inherited tools can be restricted. The gate refuses the others all the same.
    const deny = this.withheld.filter((name) => tools.get(name));
    if (deny.length > 0) this.#unrestrict = tools.restrict({ deny });
  }

  /** Harness sorts tools by name. To keep the cached prefix they are only ever added, at the end. */
  definitions(): ToolSchema[] {
    const all = [...(this.#agent.session.requestHeader()?.tools ?? []), ...(this.#held ?? [])] as ToolSchema[];
    return [...new Map(all.map((tool) => [tool.name, tool])).values()];
  }

  #unregister(): void {
    this.#unrestrict();
    for (const dispose of this.#ours.values()) dispose();
    this.#ours.clear();
  }
}
