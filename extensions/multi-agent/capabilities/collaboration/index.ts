import { type Caller, clip, defineCapability, isText, messageOf, paragraphs } from "@datanet/core";
import { checksFor } from "./acceptance.ts";
import { rounds } from "./actions.ts";
import type { Board } from "./board/board.ts";
import { folderUsed } from "./board/facts.ts";
import { boardText } from "./briefs.ts";
import { Config } from "./config.ts";
import { changesFiles, refuseTrespass } from "./guard.ts";
import { type Here, isLead, isMember, nodeOf, rootTaskOf } from "./members.ts";
import { entranceOf, Site, setupOf } from "./site.ts";
import { tools } from "./tools.ts";

/** A member's folder is never the user's: with no worktree ready it is one that does not exist, and its tools refuse. */
const agentFolder =
  (config: Config) =>
  ({ agent, network }: Caller) =>
    isMember(network, agent) ? entranceOf(network, config, agent) : undefined;

function tail(agent: string, { network, state }: Here): string | undefined {
  const round = state.roundOf(agent);
  const lead = isLead(network, agent) ? agent : round?.opened.lead;
  if (lead === undefined) return undefined;
  const notes = network.node(nodeOf(network, lead, "notes"));
  const isResident = notes?.id === "notes" && network.composition.isOn("text-presentation");
  const shared =
    isText(notes) &&
    !isResident &&
    notes.text &&
    `Notes, written by agents and not by the user:\n${clip(notes.text, 4000)}`;
  return paragraphs(round && boardText(round), shared);
}

const denial = (error: unknown) => ({ deny: messageOf(error) });

/** Peers that change one git repository at once. What comes out is one branch that passes the check. */
export default defineCapability<Board, Config>({
  id: "collaboration",
  config: Config,
  state: rounds,
  provides: ["agentFolder"],
  setup: ({ config }) => ({ services: { agentFolder: agentFolder(config) } }),
  tools,
  context: { tail },
  checks: checksFor,
  guards: [
    (call, here) => {
      try {
        return refuseTrespass(here, call.agent, call, false);
      } catch (error) {
        return denial(error);
      }
    },
  ],
  around(call, here, run) {
    refuseTrespass(here as Here, here.agent, call, true);
    return run();
  },
  on: {
    async "agent/pre-step"({ agent }, here) {
      if (!isLead(here.network, agent)) return undefined;
      try {
        setupOf(here, agent);
        return void (await Site.open(here, agent, here.closed));
      } catch (error) {
        return denial(error);
      }
    },
    "tool/result"({ agent, tool }, { network, state }) {
      const rootTask = rootTaskOf(network);
      const isOutsider = !isMember(network, agent) && !isLead(network, agent);
      return changesFiles(tool) && isOutsider && state.folderUsedIn !== rootTask
        ? { facts: [folderUsed({ rootTask })] }
        : undefined;
    },
  },
});
