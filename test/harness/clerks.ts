import { definePack } from "datanet";

/** A role whose tools are those of the capability `till`, which each test brings. */
export const clerks = definePack({
  name: "clerks",
  nodes: [{ id: "clerk", description: "Pays.", role: { toolboxes: ["till", "messaging"] } }],
});
