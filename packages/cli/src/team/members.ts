import type { NetworkState } from "@datanet/core";
import { membersOf as plainMembersOf } from "@datanet/core/internal";
import type { Activity } from "./activity.ts";

/** An agent with what it is doing. */
export type Member = ReturnType<typeof plainMembersOf>[number] & { doing: string };

/** Every agent with what it is doing. None is at work in a network that is not `owned`. */
export const membersOf = (state: NetworkState, activity: Activity, owned?: boolean): Member[] =>
  plainMembersOf(state, owned).map((member) => ({ ...member, doing: activity.doing(member.id) }));
