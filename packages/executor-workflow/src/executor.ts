import type { Executor, Session } from "@datanet/core";
import { recipeOf } from "./recipe.ts";
import { Runner } from "./session/runner.ts";

const runners = new WeakMap<Session, Runner>();

function runnerOf(session: Session): Runner {
  return runners.getOrInsertComputed(session, () => new Runner(session));
}

/** Runs every workflow. Each definition brings it, so nobody has to register it. */
export const workflowExecutor: Executor = {
  kind: "workflow",
  // Code decides how many agents there are, so the limits that stop a model from running away would stop honest work.
  limits: { agents: 10_000, steps: 50_000 },
  check: (config) => void recipeOf(config),
  run: async (request) => runnerOf(request.session).run(request),
  cancel: (session) => runnerOf(session).cancel(),
  status: (session) => (runners.get(session)?.running ? "running" : "idle"),
  // The function reads its mail when it asks for it.
  send() {},
  wake: (session, wait) => runners.get(session)?.calls.waitClosed(wait),
};
