import { component, defineFact } from "@datanet/effect";
import * as z from "zod";

/** Gives the present position a name. The latest use of a name holds. */
export const checkpointNamed = defineFact("checkpoint/named", z.object({ name: z.string() }));

/** All before this was copied from another network, where it ended at `position`. Nothing granted there holds here. */
export const networkCopied = defineFact(
  "network/copied",
  z.object({ origin: z.object({ id: z.string(), position: z.number() }) }),
);

/** The network holds something that pruning must keep. Unless that is `copyable`, it cannot be forked or exported. */
export const networkPinned = defineFact(
  "network/pinned",
  z.object({ id: z.string(), what: z.string(), copyable: z.boolean().optional() }),
);

/** The pin with this id is gone. */
export const networkUnpinned = defineFact("network/unpinned", z.object({ id: z.string() }));

/** Something that a network holds, and that pruning must keep. */
export type Pin = z.infer<typeof networkPinned.schema>;

/** The pins that hold, by id. */
export const pins = component(
  () => new Map<string, Pin>(),
  (state, fact) => {
    if (networkPinned.is(fact)) state.set(fact.data.id, fact.data);
    else if (networkUnpinned.is(fact)) state.delete(fact.data.id);
    return state;
  },
  undefined,
  { name: "pins", reads: [networkPinned, networkUnpinned] },
);
