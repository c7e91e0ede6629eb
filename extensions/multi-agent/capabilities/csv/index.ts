import {
  type DecisionContext,
  defineCapability,
  type NetworkState,
  type Node,
  parse,
  type ToolContext,
} from "@datanet/core";
import * as z from "zod";
import { type Engine, quoted } from "../../tables/engine.ts";
import { tableTool } from "../../tables/file-read.ts";
import { locate, unreadable } from "../../tables/locate.ts";
import type { Source } from "../../tables/pool.ts";
import { pageOfQuery, Query, QueryLimits, requireSelect } from "../../tables/query.ts";
import { poolOf, SchemaInput, tableKind } from "../../tables/table-kind.ts";
import { paged } from "../queue/text.ts";
import type { Table } from "./load.ts";
import { Settings } from "./settings.ts";

const Config = QueryLimits.extend({
  maxFileMb: z.number().positive().default(1024).describe("A larger file is refused."),
});
type Config = z.infer<typeof Config>;

function sourceOf(node: string, network: NetworkState, { maxFileMb }: Config, joined: string[] = []): Source<Table[]> {
  const parts = [node, ...new Set(joined)].map((id, index) => {
    const settings = parse(Settings, (network.node(id) as Node).value, "invalid-node", `The value of "${id}"`);
    const file = locate(settings.path, network);
    if (file.bytes > maxFileMb * 2 ** 20)
      throw unreadable(
        file.path,
        `is larger than ${maxFileMb} MB. Raise maxFileMb, or import it into a SQLite database.`,
      );
    return { name: index === 0 ? "data" : id, file, settings };
  });
  async function open(engine: Engine) {
    const { loadTable } = await import("./load.ts");
    // SQLite keeps a database with no name on disk, in a file that ends with the process.
    await engine.ask({ op: "open", location: "", readOnly: false });
    const tables: Table[] = [];
    for (const { name, file, settings } of parts) tables.push(await loadTable(engine, name, file, settings));
    return tables;
  }
  return { key: JSON.stringify(parts), open };
}

function joinedBy({ join = [] }: { join?: string[] | undefined }, { network, agent }: DecisionContext): string[] {
  for (const id of join) {
    network.access.require(agent, id, "read");
    if (network.node(id)?.kind !== "csv")
      throw new Error(`"${id}" is not a csv node, so it cannot be joined. Query it by itself.`);
  }
  return join;
}

function read(context: ToolContext, joined: string[], work: (engine: Engine, tables: Table[]) => Promise<string>) {
  const { node, network, config, signal } = context;
  return poolOf("csv", context).use(sourceOf(node as string, network, config as Config, joined), signal, work);
}

const schema = tableTool({
  name: "schema",
  description: "Show the columns, their types and how the file was read.",
  input: SchemaInput,
  run: ({ offset }, context) =>
    read(context, [], async (_, tables) => {
      const lines = tables.flatMap(({ name, rows, columns, notes }) => [
        `Table ${name}, ${rows} rows: ${columns.map((column) => `${quoted(column.name)} ${column.type}`).join(", ")}`,
        ...notes,
        ...columns.flatMap(({ cautions }) => cautions),
      ]);
      return paged(lines.join("\n"), offset);
    }),
});

const query = tableTool(
  {
    name: "query",
    description: "Run a read-only SQL query. The file is the table `data`.",
    input: Query.extend({
      join: z.array(z.string()).max(8).optional().describe("Other csv nodes: each is a table named by its id"),
    }),
    run(input, context) {
      requireSelect(input.sql);
      const sql = input.sql.toLowerCase();
      const isUsed = (name: string) => sql.includes(quoted(name).slice(1, -1).toLowerCase());
      return read(context, input.join ?? [], async (engine, tables) => {
        const page = await pageOfQuery(engine, input, context.config as Config);
        const notes = tables.flatMap(({ notes, columns }) => [
          ...notes,
          ...columns.flatMap(({ name, cautions }) => (isUsed(name) ? cautions : [])),
        ]);
        return [page, ...notes.map((note) => `Note: ${note}`)].join("\n");
      });
    },
  },
  joinedBy,
);

/** The node kind `csv`: a table in a file as a spreadsheet saved it, which agents query with SQL. */
export default defineCapability({
  ...tableKind<Config>("csv", sourceOf),
  config: Config,
  nodeKinds: [{ kind: "csv", value: Settings, tools: [schema, query] }],
});
