import {
  type Capability,
  defineCapability,
  LONGEST_TIMER_MS,
  messageOf,
  type SetUpContext,
  type Tool,
} from "@datanet/core";
import { ignoredFields, type McpServer } from "./config/servers.ts";

/** Starts the servers side by side. The SDK is imported only here, and only if there is one. */
async function connect(servers: readonly McpServer[], { warn, setTools }: SetUpContext) {
  if (servers.length === 0) return undefined;
  const { Toolbox } = await import("./tools/toolbox.ts");
  for (const warning of servers.flatMap(ignoredFields)) warn(warning);
  const toolboxes = servers.map((server) => new Toolbox(server, warn, () => setTools(tools())));
  const tools = (): Tool[] => toolboxes.flatMap((toolbox) => toolbox.tools);
  const dispose = () => Promise.all(toolboxes.map(({ server }) => server.close()));
  const starts = toolboxes.map(({ server }, index) =>
    server.ready().catch((error) => {
      if (servers[index]?.required) throw error;
      warn(messageOf(error));
    }),
  );
  await Promise.all(starts).catch(async (error) => {
    await dispose();
    throw error;
  });
  return { tools: tools(), dispose };
}

/** The capability `mcp`, which has the tools of some servers. */
export const capabilityFor = (servers: readonly McpServer[]): Capability =>
  defineCapability({
    id: "mcp",
    // Each server has its own limit on starting, and closing is bounded too.
    timeoutMs: LONGEST_TIMER_MS,
    setup: (context) => connect(servers, context),
  }) as Capability;
