import { call, scriptOf } from "../../teams/moves.ts";
import { createRig, TEAM } from "./rig.ts";

export * from "../../teams/moves.ts";

/** Creates an agent that holds the rig's tools and may delegate in turn. */
export const deputy = (name) => call("create_agent", { name, role: "deputy" });

/** A rig for a team, with each agent's replies as `scriptOf` takes them. */
export function createCrew(replies, options = {}) {
  const rig = createRig({ setup: TEAM, script: scriptOf(replies), ...options });
  return { ...rig, requestsOf: (agent) => rig.requests.filter(({ system }) => system.includes(`<agent ${agent}>`)) };
}

/** The texts that an agent has been given: its mail and its results. */
export const heardBy = async (team, agent?) =>
  (await team.messages(agent)).filter(({ role }) => role !== "assistant").map(({ text }) => text);
