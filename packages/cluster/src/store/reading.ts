import { hash } from "node:crypto";
import type { Fact, NetworkInfo, Store } from "@datanet/effect";
import type { Database } from "../database/database.ts";
import { gather } from "../database/gather.ts";
import type { Schema } from "../database/schema.ts";

const FACT = "facts.position, log, type, time, namespace, key, settles, data";
const LAST = Number.MAX_SAFE_INTEGER;

interface NetworkRow extends Omit<NetworkInfo, "scope" | "wakeAt" | "waits" | "detail"> {
  scope: string | null;
  wakeAt: number | null;
  waits: true | null;
  detail: string;
}

/** A condition on a value, which is left out if that is `undefined`. `?` stands for the value. */
type Condition = [sql: string, value: unknown];

const toFact = (row: Fact<string>): Fact => ({ ...row, data: JSON.parse(row.data) });

function toInfo({ scope, wakeAt, waits, detail, ...row }: NetworkRow): NetworkInfo {
  const optional = { scope: scope ?? undefined, wakeAt: wakeAt ?? undefined, waits: waits ?? undefined };
  return { ...row, ...optional, detail: JSON.parse(detail) };
}

/** The methods of the store that write nothing. */
export function reading(database: Database, schema: Schema): Pick<Store, "read" | "query" | "info" | "list"> {
  const { name } = schema;
  const numberOf = `(SELECT number FROM ${name}.networks WHERE id = ?)`;
  const networks = `id, position, updated, status, scope, wake_at AS "wakeAt", waits, detail,
    owner IS NOT NULL AND ${name}.is_alive(owner, taken) AS owned FROM ${name}.networks`;

  /** Each set of conditions is a statement of its own, so that the server can pick its index. Only a page is planned each time. */
  async function select<Row>(what: string, conditions: Condition[], order: string, limit?: number): Promise<Row[]> {
    const given = conditions.filter(([, value]) => value !== undefined);
    const values = given.map(([, value]) => value);
    // No stored name holds a NUL, and the server would refuse to look for one.
    if (values.some((value) => String(value).includes("\0")) || !(await schema.exists())) return [];
    const where = given.map(([sql], index) => sql.replace("?", `$${index + 1}`)).join(" AND ");
    const text = `SELECT ${what} WHERE ${where} ORDER BY ${order}`;
    if (limit !== undefined) return database.query(`${text} LIMIT $${values.length + 1}`, [...values, limit]);
    return database.query(text, values, hash("sha256", text, "base64"));
  }

  const find = (conditions: Condition[], limit?: number) =>
    select<NetworkRow>(networks, [["position > ?", 0], ...conditions], "number DESC", limit);
  const findById = gather(
    (ids) => find([["id = ANY (?)", ids.filter((id) => !id.includes("\0"))]], ids.length),
    ({ id }) => id,
  );

  return {
    async read(id, { log, after, through, limit } = {}) {
      const conditions: Condition[] = [
        [`network = ${numberOf}`, id],
        ["log = ?", log],
        ["position > ?", after],
        ["position <= ?", through && Math.min(through, LAST)],
      ];
      return (await select<Fact<string>>(`${FACT} FROM ${name}.facts`, conditions, "position", limit)).map(toFact);
    },

    async query(type, { scope, namespace, limit } = {}) {
      const conditions: Condition[] = [
        ["type = ?", type],
        ["namespace = ?", namespace || undefined],
        scope === null ? ["(scope IS NULL) = ?", true] : ["scope = ?", scope],
      ];
      const what = `id, ${FACT} FROM ${name}.facts JOIN ${name}.networks ON number = network`;
      const rows = await select<Fact<string> & { id: string }>(what, conditions, "time, number, facts.position", limit);
      return rows.map(({ id, ...row }) => ({ network: id, fact: toFact(row) }));
    },

    info: async (id) => (await findById(id)).map(toInfo)[0],

    async list({ status, scope, dueBy, waits, after, limit } = {}) {
      const conditions: Condition[] = [
        ["status = ?", status],
        ["scope = ?", scope],
        ["wake_at <= ?", dueBy],
        ["waits = ?", waits],
        [`number < coalesce(${numberOf}, ${LAST})`, after],
      ];
      return (await find(conditions, limit)).map(toInfo);
    },
  };
}
