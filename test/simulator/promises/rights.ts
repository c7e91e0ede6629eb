import { SECRET } from "../cast/teams.ts";

const SPENDS = {
  "step/reserved": ({ tokens, cost = 0 }) => ({ steps: 1, tokens, cost }),
  "step/charged": ({ tokens, cost = 0 }) => ({ tokens, cost }),
  "call/admitted": () => ({ toolCalls: 1 }),
  "node/added": ({ by, node }) => by && node.kind === "agent" && { agents: 1 },
};

/** Promise 5: what the root cannot reach, nobody below it can. */
export function accessIsNotGained({ check, requests }, { of, state }) {
  check(5, !requests.some(({ bytes }) => bytes.includes(SECRET)), "A model saw the secret.");
  check(5, state.node("rules")?.text === "Be kind.", "An agent changed a node that nobody may write.");
  for (const { data } of of("node/added")) {
    const { id } = data.node;
    if (!state.agent(id)) continue;
    check(5, !state.access.reachable(id, "read").includes("secret"), `${id} can read the secret.`);
    check(5, !state.access.reachable(id, "write").includes("rules"), `${id} can write the rules.`);
  }
}

/** Promises 4 and 5: a whole team spends no more on a task than the most that the user has allowed it. */
export function budgetsHold({ check, team }, { facts }) {
  const tasks = new Map();
  const depths = new Map();
  let [task, ahead] = [];
  const raise = (most, limits = {}) => {
    for (const [name, limit] of Object.entries(limits)) most[name] = Math.max(most[name] ?? Infinity, limit);
  };
  for (const { type, data, position } of facts) {
    const isRoot = data.agent === team.root;
    if (type === "run/requested" && isRoot && !data.task) tasks.set(data.id, { most: { ...data.limits }, spent: {} });
    // A resume is for the first run in the queue, which may not have started.
    else if (type === "run/resumed" && isRoot) for (const { most } of tasks.values()) raise(most, data.limits);
    else if (type === "run/started" && isRoot) task = tasks.get(data.task);
    if (isRoot && (type === "run/started" || type === "run/ended")) ahead = type === "run/ended";

    if (type === "node/added") depths.set(data.node.id, (depths.get(data.node.manager) ?? -1) + 1);
    for (const [name, amount] of Object.entries((task && SPENDS[type]?.(data)) || {})) {
      const { most, spent } = task;
      spent[name] = (spent[name] ?? 0) + amount;
      // Between two tasks, the limits of the next one hold already. What a reply used is known only afterwards.
      if (ahead || type === "step/charged") continue;
      check(isRoot ? 4 : 5, !(spent[name] > most[name]), `Fact ${position} passes the limit of ${most[name]} ${name}.`);
      if (name === "agents") check(5, !(depths.get(data.node.id) > most.depth), `${data.node.id} is too deep.`);
    }
  }
}
