import { defineAgent, definePack } from "datanet";

/** The text of a node that is just out of the root's reach, and so out of everybody's. */
export const SECRET = "the-secret-text";
/** The roles that hold the tools which touch the outside, as the root does. */
export const HOLDERS = ["deputy", "lead", "helper"];
export const DEPUTY_MAY_CREATE = ["deputy", "reader"];

const MANAGING = ["delegation", "messaging", "oversight", "graph"];
const HELD = ["outside", "vault"];

export const deputies = definePack({
  name: "deputies",
  nodes: [{ id: "deputy", role: { toolboxes: [...HELD, ...MANAGING], roles: DEPUTY_MAY_CREATE } }],
});

/** The root may read `rules`, with a budget of 3 left there. Nobody may write either node. */
export const dataFor = (root) => ({
  nodes: [
    { id: "rules", kind: "text", text: "Be kind." },
    { id: "secret", kind: "text", text: SECRET },
  ],
  edges: [
    { from: root, to: "rules", access: "read" },
    { from: "rules", to: "secret", access: "read", cost: 4 },
  ],
});

/** A team, with the settings of its host. */
export function teamOf({ pick, below, oneIn }) {
  const shape = pick("project", "project", "project", "discussion", "agents", "solo");
  const recipe = { modelAttempts: pick(2, 5) };
  const params = { members: 1 + below(3), rounds: 1 + below(2) };
  const helper = defineAgent({ name: "helper", toolboxes: HELD, limits: pick({}, { steps: 2 }) });
  const agents = [helper, defineAgent({ name: "lead", toolboxes: HELD, agents: [helper] })];
  const checks = oneIn(4) ? [({ text }) => !text.startsWith("Draft")] : [];

  function open(runtime, given) {
    const tally = runtime.composition.toolbox("tally") ? ["tally"] : [];
    const options = { ...given, recipe, checks, toolboxes: [...HELD, ...tally] };
    if (shape === "solo") return runtime.agent(options);
    if (shape === "agents") return runtime.agent({ ...options, agents });
    // A host that has turned the preset off can still open a team that it has.
    presets[shape] ??= runtime.composition.networkPresets.get(shape);
    const network = presets[shape];
    if (shape === "discussion") return runtime.team({ ...options, network, params });
    return runtime.team({ ...options, network, toolboxes: [...options.toolboxes, "oversight", "graph"] });
  }
  const presets = {};
  return {
    shape,
    open,
    root: { project: "coordinator", discussion: "leader" }[shape] ?? "main",
    build: { onRestart: pick("resume", "resume", "interrupt"), idleAgents: pick(0, 1000) },
    slowGuard: oneIn(3),
    contextWindow: oneIn(4) ? (shape === "project" ? 3500 : 1200) : undefined,
  };
}
