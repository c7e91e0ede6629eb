import { vi } from "vitest";
import { call } from "./team.ts";

export * from "./team.ts";

/** The calls that most scripts make. */
export const hire = (name, role?) => call("create_agent", { name, role });
export const give = (agent, task, wait?) => call("call_agent", { agent, task, wait });
export const mail = (to, text) => call("message_agent", { to, text });
export const skill = (name) => call("load_skill", { name });

/** A reply that comes only once it is no longer wanted. */
export const forever = ({ signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve("late")));

/** Waits until an agent stands so. */
export const reaches = (team, agent, standing) =>
  vi.waitUntil(async () => (await team.state()).standingOf(agent) === standing, { timeout: 30_000, interval: 2 });
