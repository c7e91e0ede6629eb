const OUTSIDE = ["pay", "pay", "pay", "look", "look", "sync", "refund", "refund", "offer", "ask", "mark", "mark"];
const DETACHED = ["grant", "grant", "book"];
const NAMES = ["a", "b", "c"];

/** One call that a model might make, with the tools that its request shows. */
export function randomCall(run, me, tools) {
  const { pick, below, oneIn } = run.world.dice;
  const n = ++run.calls;
  const has = (tool) => tools.some(({ name }) => name === tool);
  const call = (name, input = {}) => ({ id: pick("same", `id-${n}`), name, input });
  if (run.strikes("malformed call"))
    return pick(call("no_such_tool"), call("pay", { n: `${n}` }), call("call_agent", []), call("refund", null));
  if (run.strikes("forbidden call"))
    return pick(
      call("wipe", { n }),
      call(pick("pay", "refund", "grant"), { n, guard: pick("denies", "throws", "hangs") }),
    );

  const [task, wait] = [`Task <${n}>.`, !oneIn(3)];
  if (has("helper") && oneIn(2)) return call(pick("helper", "lead"), { task });
  if (!has("message_agent") || oneIn(3)) return call(pick(...OUTSIDE, ...DETACHED, "unlock"), { n });

  const others = [...run.agents].filter((id) => id !== me);
  const agent = pick(...others, ...others, ...others, me, pick(...NAMES));
  const role = pick("deputy", "deputy", "deputy", "reader", "worker");
  if (others.length === 0 || oneIn(2)) {
    const common = [call("create_agent", { name: pick(...NAMES), role }), call("call_role", { role, task, wait })];
    if (others.length === 0) return pick(...common);
    const give = call("call_agent", { agent, task, wait });
    const mail = call("message_agent", { to: agent, text: task });
    return pick(...common, give, give, mail, mail);
  }
  const [job, node] = [`${agent}#${1 + below(2)}`, pick("notes", "rules", "rules", "secret", `${agent}/a`)];
  return pick(
    call("load_skill", { name: pick("graph", "troubleshooting") }),
    call("wait_agent", pick({}, { agent })),
    call("cancel_job", { job }),
    call("read_report", pick({}, { job })),
    ...["inspect_agent", "stop_agent", "retire_agent"].map((tool) => call(tool, { agent })),
    call("configure_agent", { agent, limits: { [pick("steps", "toolCalls")]: 1 + below(4) } }),
    call("configure_agent", { agent, limits: { tokens: 500 + below(5000) } }),
    call("configure_agent", { agent, limits: { steps: 1000 }, instructions: "Be brief." }),
    call("create_network", { name: pick(...NAMES), preset: pick("project", "review", "discussion") }),
    call("create_node", { name: "a", text: "Text." }),
    call("grant_access", { agent, node, access: "read" }),
    call("grant_access", { agent, node, access: pick("read", "write"), revoke: !wait }),
    call("node_read", { node }),
    call(pick("remove_node", "node_list", "node_invoke"), { node }),
    call("node_write", { node, append: "More." }),
    call("set_resident", { node, resident: wait }),
  );
}
