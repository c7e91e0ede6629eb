import type { NetworkState, Run } from "@datanet/core";
import { jobStatus, resultText } from "../queue/job.ts";
import { gist } from "../queue/text.ts";

/** Each of an agent's runs, followed by the jobs that it gave and theirs in turn. */
function delegationTree(network: NetworkState, agent: string): { run: Run; depth: number }[] {
  const runs = network.everyWork().flatMap((work) => work.runs.values());
  // A job that a capability gave, such as a round of a discussion, belongs to a run of its agent's manager.
  const giverOf = ({ from, agent }: Run) =>
    from === undefined || network.work(from) ? from : network.agent(agent)?.manager;
  const given = Map.groupBy(runs, (run) => `${giverOf(run)}\n${run.parent}`);
  const walk = (run: Run, depth: number): { run: Run; depth: number }[] => [
    { run, depth },
    ...(given.get(`${run.agent}\n${run.id}`) ?? []).flatMap((job) => walk(job, depth + 1)),
  ];
  // A run that mail started was given by nobody, so the jobs that it gave would be missed.
  const woken = network
    .descendantsOf(agent)
    .flatMap((below) => [...(network.work(below)?.runs.values() ?? [])].filter(({ from }) => from === undefined));
  return [...(network.work(agent)?.runs.values() ?? []), ...woken].flatMap((run) => walk(run, 0));
}

function headline(network: NetworkState, run: Run): string {
  const status = jobStatus(network, run);
  const usage = run.ending?.usage ?? (status === "queued" ? undefined : network.usage(run.agent));
  const cost = usage?.cost === undefined ? "" : `, $${usage.cost.toFixed(4)}`;
  const spend = usage ? ` (${usage.steps} steps, ${usage.tokens} tokens${cost})` : "";
  return `${run.from === undefined ? run.agent : run.id}: ${status}${spend}`;
}

/** The delegation tree below an agent, a line for each job. A job's spend includes that of the jobs under it. */
export const outlineOf = (network: NetworkState, agent: string): string =>
  delegationTree(network, agent)
    .map(
      ({ run, depth }) =>
        `${"  ".repeat(depth)}- ${headline(network, run)} ${gist(run.input, 60)} → ${gist(resultText(run))}`,
    )
    .join("\n");

/** A fence that nothing in the text can close, so that what agents wrote stays text. */
function fenced(text: string): string {
  const longest = text.matchAll(/`+/g).reduce((most, [run]) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

const escaped = (text: string) => text.replace(/[\\`*_[\]<>&!]/g, "\\$&");

/** Every job below an agent, the root by default, with its task, its whole result and its spend, as Markdown. */
export function reportOf(network: NetworkState, agent = network.root ?? ""): string {
  const sections = delegationTree(network, agent).flatMap(({ run, depth }) => [
    `${"#".repeat(Math.min(depth + 2, 6))} ${escaped(headline(network, run))}`,
    ...(run.input === undefined
      ? []
      : [`Task${run.from === undefined ? "" : `, from ${escaped(run.from)}`}:`, fenced(run.input)]),
    ...(resultText(run) ? ["Result:", fenced(resultText(run))] : []),
  ]);
  return `${[`# ${escaped(network.id)}`, ...sections].join("\n\n")}\n`;
}
