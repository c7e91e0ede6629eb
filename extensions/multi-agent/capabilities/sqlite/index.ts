import { defineCapability, type NetworkState, type Node, parse, type ToolContext } from "@datanet/core";
import * as z from "zod";
import type { Engine } from "../../tables/engine.ts";
import { tableTool } from "../../tables/file-read.ts";
import { locate, unreadable } from "../../tables/locate.ts";
import { pageOfQuery, Query, QueryLimits, requireSelect } from "../../tables/query.ts";
import { poolOf, SchemaInput, tableKind } from "../../tables/table-kind.ts";
import { paged } from "../queue/text.ts";
import { describeDatabase, openDatabase, versionOf } from "./database.ts";

const Settings = z.strictObject({ path: z.string().min(1).describe("The database file, inside the workspace.") });

function sourceOf(node: string, network: NetworkState) {
  const { path } = parse(Settings, (network.node(node) as Node).value, "invalid-node", `The value of "${node}"`);
  const file = locate(path, network);
  const version = versionOf(file);
  return { file, version, key: `${file.absolute} ${version}`, open: (engine: Engine) => openDatabase(engine, file) };
}

function read(context: ToolContext, work: (engine: Engine) => Promise<string>): Promise<string> {
  const { file, version, ...source } = sourceOf(context.node as string, context.network);
  return poolOf("sqlite", context).use(source, context.signal, async (engine, { isLocked }) => {
    const result = await work(engine);
    if (!isLocked && versionOf(file) !== version) throw unreadable(file.path, "changed while it was read. Try again.");
    return result;
  });
}

const schema = tableTool({
  name: "schema",
  description: "List the tables and views, with their columns.",
  input: SchemaInput,
  run: async ({ offset }, context) => paged(await read(context, describeDatabase), offset),
});

const query = tableTool({
  name: "query",
  description: "Run a read-only SQL query.",
  input: Query,
  run(input, context) {
    requireSelect(input.sql);
    return read(context, (engine) => pageOfQuery(engine, input, context.config as QueryLimits));
  },
});

/** The node kind `sqlite`: a database file that agents query and never change. */
export default defineCapability({
  ...tableKind<QueryLimits>("sqlite", sourceOf),
  config: QueryLimits,
  nodeKinds: [{ kind: "sqlite", value: Settings, tools: [schema, query] }],
});
