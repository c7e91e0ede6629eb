import { type Caller, DataNetError, type NetworkState, type Scope } from "@datanet/core";
import type { Board } from "./board/board.ts";
import type { Config } from "./config.ts";

/** What this capability's code sees of a network. */
export type Here = Scope<Board, Config>;

/** The roles that make a group: a lead, and the agents directly below it. */
export const ROLES = { lead: "peer-lead", peer: "peer", reviewer: "peer-reviewer" };

/** Whether an agent leads a group. */
export const isLead = (network: NetworkState, agent: string) => network.agent(agent)?.role === ROLES.lead;

/** Whether an agent works in a worktree. */
export const isMember = (network: NetworkState, agent: string) =>
  [ROLES.peer, ROLES.reviewer].includes(network.agent(agent)?.role ?? "");

/** The agents of a role directly below a lead. */
export const membersOf = (network: NetworkState, lead: string, role: string): string[] =>
  [...(network.graph.reports.get(lead) ?? [])].filter((agent) => network.agent(agent)?.role === role);

/** The id of a data node of the preset. In a group that an agent created, it is under that agent's name. */
export function nodeOf(network: NetworkState, lead: string, name: string): string {
  const { by } = network.vertex(lead);
  return by === undefined ? name : `${by}/${lead}/${name}`;
}

/** The task that the root agent is on. */
export const rootTaskOf = (network: NetworkState): string => network.work(network.root ?? "")?.latest?.task ?? "";

/** What a group needs of the service `workspace`. */
interface Folders {
  root: string;
  of(caller: Caller): { locate(path: string, access: "write"): { path: string } };
}

/** The pack must load without the workspace's, so the service is looked for when it is needed. */
export function foldersOf({ composition }: NetworkState): Folders {
  const folders = composition.service<Folders>("workspace");
  if (folders) return folders;
  throw new DataNetError("invalid-config", "A collaboration needs the pack @datanet/workspace. Load it too.");
}
