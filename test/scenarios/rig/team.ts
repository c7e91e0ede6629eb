import { createTeam, defineCapability, definePack } from "datanet";

/** The role `deputy` may do all that a coordinator may, and holds the rig's tools. */
const deputies = definePack({
  name: "rig",
  nodes: [{ id: "deputy", role: { toolboxes: ["rig", "delegation", "messaging"], skills: ["*"], roles: ["*"] } }],
});

/**
 * A `setup` for a team, by default of the preset `project`. The root and each `deputy` hold the rig's tools, and every
 * request names its agent as `scriptOf` expects. A setup of your own can call this with more `packs`.
 */
export default ({ tools, packs = [], capabilities = [], ...options }) =>
  createTeam({
    network: "project",
    toolboxes: ["rig"],
    ...options,
    packs: [...packs, deputies],
    capabilities: [
      defineCapability({ id: "rig", tools, context: { system: (agent) => `<agent ${agent}>` } }),
      ...capabilities,
    ],
  });
