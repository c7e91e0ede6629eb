import { defineCapability, type Handler } from "@datanet/core";
import * as z from "zod";
import { createFolders } from "../../src/paths/folders.ts";

/** A host runs its own tools, outside the sandbox. */
const refuseNative: Handler<"tool/native-before"> = ({ agent, tool }, { network }) =>
  network.isNative(agent, tool) ? { deny: `The host's own ${tool} cannot be confined to the sandbox.` } : undefined;

/** Provides the service `workspace`: each agent's folder, and the test of where a path leads. It may add `sandbox`. */
export default defineCapability({
  id: "workspace",
  config: z.strictObject({
    dir: z.string().min(1).default("."),
    protect: z.array(z.string()).default([]),
    sandbox: z.boolean().default(false),
    sandboxReads: z.array(z.string().min(1)).default([]),
  }),
  provides: ["workspace"],
  async setup({ config }) {
    const workspace = createFolders(config.dir, config.protect);
    if (!config.sandbox) return { services: { workspace } };
    const { createSandbox } = await import("../../src/sandbox/sandbox.ts");
    const sandbox = await createSandbox(workspace, config.sandboxReads);
    return { services: { workspace, sandbox }, guards: [refuseNative] };
  },
});
