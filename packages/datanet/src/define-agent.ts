import { type AgentConfig, DataNetError, defineAgent as defineConfig } from "@datanet/core";
import { type AiSdkLanguageModel, aiSdkModel } from "@datanet/executor-minimal/ai-sdk";

/** An agent's config, with the agents that it may hand tasks to. */
export interface AgentDefinition<Output = unknown> extends Omit<AgentConfig<Output>, "model"> {
  /** `provider/name`, a model object, or a language model of the AI SDK. */
  model?: AgentConfig["model"] | AiSdkLanguageModel;
  /** Each becomes a tool of its `name`, which gives a task to a new such agent and returns its result. */
  agents?: readonly AgentDefinition[] | undefined;
}

/** A definition that has been checked, whose model is one that core knows. */
export type DefinedAgent<Output = unknown> = AgentConfig<Output> & Pick<AgentDefinition, "agents">;

/** The error for a definition that is refused. */
export const invalid = (message: string) => new DataNetError("invalid-config", message);

/** Refuses `agents` that are no list. */
export function requireList(agents: unknown): void {
  if (!Array.isArray(agents)) throw invalid("agents must be a list of agents.");
}

/** A definition without its agents, and with a model that core knows. */
function ownConfig<Output>({ agents: _, model, ...config }: AgentDefinition<Output>): AgentConfig<Output> {
  if (model === undefined) return config;
  const isAiSdk = typeof model === "object" && model && "specificationVersion" in model;
  return Object.assign(config, { model: isAiSdk ? aiSdkModel(model) : model });
}

/** Declares an agent, and refuses one that is malformed. */
export function defineAgent<Output = undefined>(definition: AgentDefinition<Output>): DefinedAgent<Output> {
  const config = defineConfig(ownConfig(definition ?? {}));
  return definition?.agents === undefined ? config : { ...config, agents: agentsOf(definition) };
}

function agentsOf({ agents = [] }: Pick<AgentDefinition, "agents">): readonly AgentDefinition[] {
  requireList(agents);
  for (const agent of agents) {
    if (/^[\w-]{1,40}$/.test(agent?.name ?? "")) continue;
    throw invalid(
      `Each of the agents needs a name of up to 40 letters, digits, - or _, and one has ${JSON.stringify(agent?.name)}.`,
    );
  }
  return agents;
}

/** Whether a model in it hands tasks to others. An agent that brings its own executor starts its agents itself. */
export const needsQueue = ({ agents, executor }: Pick<AgentDefinition, "agents" | "executor">): boolean =>
  !!agents?.length && (typeof executor !== "object" || agents.some(needsQueue));

/** A definition as core takes it: each of its agents, at any depth, is a role and a tool. */
export async function lower<Output>(root: AgentDefinition<Output>) {
  const delegationTool = root.agents?.length ? (await import("@datanet/multi-agent")).delegationTool : undefined;
  const roles: Record<string, AgentConfig> = Object.create(null);
  const named = new Map<string, AgentDefinition>();

  function configOf<Its>(definition: AgentDefinition<Its>): AgentConfig<Its> {
    // The network checks each config as it opens.
    const [agents, config] = [agentsOf(definition), ownConfig(definition)];
    if (!delegationTool || agents.length === 0) return config;
    const tools = agents.map((agent) => {
      const name = agent.name as string;
      if ((named.get(name) ?? agent) !== agent) throw invalid(`Two different agents are named "${name}".`);
      if (!named.has(name)) {
        named.set(name, agent);
        roles[name] = configOf(agent);
      }
      return delegationTool({ ...ownConfig(agent), name });
    });
    return {
      ...config,
      tools: [...(config.tools ?? []), ...tools],
      roles: [...(config.roles ?? []), ...tools.map(({ name }) => name)],
    };
  }
  return { agent: configOf(root), roles };
}
