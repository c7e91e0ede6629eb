import { defineCapability, graphTools } from "@datanet/core";

const guide = `The network holds nodes: values, texts and tables that agents share. You reach only those that your edges lead to.

- node_list shows what you can read and write. node_read gives a page, the node's version, and the tools that it has.
- Give node_write the version that you read. If that is a conflict, read again and redo your change. An append needs none.
- The node "notes", where there is one, is shown to the whole team in every request. Keep it to decisions that all must follow.
- set_resident shows a short text node in each of your own requests, so that you need not read it again.`;

/** Lets agents list, read, write and invoke the nodes that their edges lead to. */
export default defineCapability({
  ...graphTools,
  skills: [{ id: "graph", description: "Read and write shared notes and data.", guide, toolboxes: ["graph"] }],
});
