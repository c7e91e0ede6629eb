import { createTeam, defineCapability, definePack } from "datanet";

/** The role `member` may do all that a coordinator may, and holds the rig's tools. */
const members = definePack({
  name: "rig",
  nodes: [{ id: "member", role: { toolboxes: ["rig", "delegation", "messaging"], skills: ["*"], roles: ["*"] } }],
});

/**
 * A `setup` for a team, by default of the preset `project`. The root and each `member` hold the rig's tools, and every
 * request names its agent as `scriptOf` expects. A setup of your own can call this with more `packs`.
 */
export default ({ tools, packs = [], capabilities = [], ...options }) =>
  createTeam({
    network: "project",
    toolboxes: ["rig"],
    ...options,
    packs: [...packs, members],
    capabilities: [
      defineCapability({ id: "rig", tools, context: { system: (agent) => `<agent ${agent}>` } }),
      ...capabilities,
    ],
  });
