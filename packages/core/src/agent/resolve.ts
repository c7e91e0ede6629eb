import { override } from "../budget/limits.ts";
import type { AgentNode } from "../graph/shapes.ts";
import { paragraphs } from "../text/paragraphs.ts";
import type { AgentConfig } from "./config.ts";

/** `later` over `earlier`: instructions and lists are added to, limits go field by field, and the rest is replaced. */
export function layered(earlier: AgentConfig, later: AgentConfig): AgentConfig {
  const config: Record<string, unknown> = { ...earlier };
  for (const [field, value] of Object.entries(later)) {
    const before = config[field];
    if (field === "instructions") config[field] = paragraphs(earlier.instructions, later.instructions);
    else if (field === "limits") config[field] = override(earlier.limits, later.limits);
    else if (field !== "recipe" && Array.isArray(before) && Array.isArray(value))
      config[field] = [...new Set([...before, ...value])];
    else config[field] = value ?? before;
  }
  return config;
}

/** The host's config is the root agent's, on top of its role if it has one. Other roles take only its model and executor. */
export function configFor(
  node: AgentNode | undefined,
  role: AgentConfig | undefined,
  host: AgentConfig,
  isRoot: boolean,
): AgentConfig {
  const shared = typeof host.executor === "string" ? host.executor : undefined;
  const { model = host.model, executor = shared } = role ?? {};
  // What the user's task must meet is not asked of the parts that it is split into.
  const roleless = node?.manager === undefined ? host : { ...host, checks: undefined, output: undefined };
  const config = !role ? roleless : isRoot ? layered(role, host) : { ...role, model, executor };
  return node?.instructions ? layered(config, { instructions: node.instructions }) : config;
}
