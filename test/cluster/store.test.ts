import { randomBytes } from "node:crypto";
import { inspect } from "node:util";
import { postgresStore } from "@datanet/cluster";
import { environmentWithoutKeys } from "@datanet/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { batch, fact, own, write } from "../../packages/effect/src/testing/store-contract/fixture.ts";
import { PASSWORD } from "./rig/postgres.mjs";
import { proxyTo } from "./rig/proxy.ts";
import { schemaOf, serverForFile, storeAt, until } from "./rig/server.ts";

// Defaults that the store must not inherit.
const server = await serverForFile({ synchronous_commit: "off", default_transaction_isolation: "serializable" });
const command = (id) => ({ id, data: null });

describe("the schema", () => {
  test("is created once by processes that start together, and not by a reader", async () => {
    const url = server.url();
    expect(await storeAt(url).list()).toEqual([]);
    expect(await server.sql(`SELECT count(*) FROM pg_namespace WHERE nspname = '${schemaOf(url)}'`)).toBe("0");
    await Promise.all(["1", "2", "3", "4"].map((id) => storeAt(url).post("a", command(id))));
    expect(await (await own(storeAt(url), "a")).inbox()).toHaveLength(4);

    await server.sql(`UPDATE ${schemaOf(url)}.datanet_format SET version = 99`);
    for (const use of [(store) => store.list(), (store) => store.post("a", command("5"))])
      await expect(use(storeAt(url))).rejects.toMatchObject({
        code: "store-newer",
        message: expect.stringMatching(/format 99/),
      });
  });

  test("finds a worker's network without walking all that it owns", async () => {
    const url = server.url();
    const store = storeAt(url);
    const ids = Array.from({ length: 300 }, (_, index) => `n${index}`);
    await Promise.all(ids.map((id) => write(store, id, [fact(1)])));
    await server.sql(`VACUUM ANALYZE ${schemaOf(url)}.networks`);
    await Promise.all(ids.map((id) => write(store, id, [fact(2)])));
    // A connection reports its counts when it ends.
    await store.close();
    const counted = (what, view) => server.sql(`SELECT ${what} FROM ${view} AND schemaname = '${schemaOf(url)}'`);
    await until(async () => (await counted("n_tup_ins", "pg_stat_user_tables WHERE relname = 'facts'")) === "600");
    const read = await counted("idx_tup_read", "pg_stat_user_indexes WHERE indexrelname = 'networks_owner_idx'");
    expect(Number(read)).toBeLessThan(10 * ids.length);
  });

  test("needs no right to create schemas where an administrator has made both", async () => {
    await server.sql(`CREATE ROLE limited LOGIN PASSWORD '${PASSWORD}';
      CREATE SCHEMA made AUTHORIZATION limited; CREATE SCHEMA made_jobs AUTHORIZATION limited`);
    await storeAt(server.url({ schema: "made" }).replace("//datanet:", "//limited:")).post("a", command("1"));
    expect(await server.sql("SELECT count(*) FROM made_jobs.job")).toBe("1");
  });

  test("is refused in a database that cannot hold every text", async () => {
    await server.sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
    const store = storeAt(server.url().replace("/postgres?", "/latin?"));
    await expect(store.post("a", command("1"))).rejects.toThrow(/LATIN1.*must be a UTF8 one/);
  });
});

describe("a commit", () => {
  test("is flushed before it is acknowledged, and fails alone if the server refuses it", async () => {
    const url = server.url();
    const store = storeAt(url);
    const [a, b] = await Promise.all([own(store, "a"), own(store, "b")]);
    await server.sql(`ALTER TABLE ${schemaOf(url)}.facts ADD CHECK (current_setting('synchronous_commit') = 'on')`);
    const tooLong = batch([fact(1, { log: randomBytes(8000).toString("hex") })]);
    await Promise.all([
      expect(a.commit(tooLong)).rejects.toMatchObject({ code: "store-failed" }),
      b.commit(batch([fact(1)])),
    ]);
    expect(await store.list()).toMatchObject([{ id: "b", owned: true }]);
    await own(storeAt(url), "a");
  });

  test("waits for a standby and for locks, and keeps its times exact, whatever the role's defaults", async () => {
    const url = server.url({ options: "-c synchronous_commit=local -c lock_timeout=9s -c extra_float_digits=-3" });
    const store = storeAt(url);
    const owner = await own(store, "a");
    await server.sql(`ALTER TABLE ${schemaOf(url)}.facts
      ADD CHECK (current_setting('synchronous_commit') = 'on' AND current_setting('lock_timeout') = '0')`);
    const timed = fact(1, { time: 1_800_000_000_123.456 });
    await owner.commit(batch([timed]));
    expect(await store.read("a")).toEqual([timed]);
  });

  test("whose answer is lost is stored once and acknowledged, as are a claim and a post", async () => {
    const proxy = await proxyTo(server.url());
    const store = storeAt(proxy.url);
    const losing = (kind, send) => {
      proxy.losesAnswerTo = `"kind":"${kind}"`;
      return send();
    };
    await losing("post", () => store.post("a", command("1")));
    const owner = await losing("claim", () => own(store, "a"));
    expect(await owner.inbox()).toEqual([command("1")]);
    await losing("commit", () => owner.commit(batch([fact(1)], { applied: ["1"] })));
    await losing("commit", () => owner.commit(batch([fact(2)])));
    await losing("commit", () => owner.commit(batch([], { release: true })));
    expect(proxy.lost).toBe(5);
    expect(await store.read("a")).toEqual([fact(1), fact(2)]);
    expect(await store.info("a")).toMatchObject({ owned: false });
  });
});

describe("between processes", () => {
  test("owners keep their networks through a crash of the server, and no wake-up is lost", async () => {
    const url = server.url();
    const [here, there] = [storeAt(url), storeAt(url)];
    const [onCommand, listener] = [vi.fn(), vi.fn()];
    const owner = await own(here, "a", onCommand);
    expect(await there.own("a", () => {})).toBeUndefined();
    there.watch("a", listener);
    await until(() => listener.mock.calls.length > 0);

    await server.stop("SIGQUIT");
    const sent = [owner.commit(batch([fact(1)])), there.post("a", command("1"))];
    listener.mockClear();
    await server.start();
    await Promise.all(sent);
    await until(() => onCommand.mock.calls.length > 0 && listener.mock.calls.length > 0);
    await until(async () => (await server.sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'")) === "2");
    expect(await there.own("a", () => {})).toBeUndefined();
    await owner.commit(batch([fact(2)]));

    listener.mockClear();
    await here.close();
    await until(async () => listener.mock.calls.length > 0 && (await there.own("a", () => {})));
  });

  test("an owner has time to come back when one backend's crash drops every lock", async () => {
    const url = server.url();
    const here = storeAt(url);
    await (await own(here, "a")).commit(batch([fact(1)]));
    await here.close();
    const there = storeAt(url);
    await until(async () => !(await there.info("a")).owned);

    const backend = () => server.sql("SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'");
    const crashed = await backend();
    process.kill(Number(crashed), "SIGKILL");
    await until(async () => ![crashed, ""].includes(await backend().catch(() => "")));
    expect(await there.info("a")).toMatchObject({ owned: true });
    await server.sql(`UPDATE ${schemaOf(url)}.networks SET taken = taken - interval '5s';
      UPDATE ${schemaOf(url)}.starts SET seen = seen - interval '5s'`);
    expect(await there.info("a")).toMatchObject({ owned: false });
  });

  test("what is relayed arrives whole and in order", async () => {
    const url = server.url();
    const [here, there] = [storeAt(url), storeAt(url)];
    await write(here, "a", [fact(1)]);
    const heard = [];
    there.watch(
      "a",
      () => {},
      (data) => heard.push(data),
    );
    await until(() => here.relay("a", "ready?") ?? heard.length > 0);

    const sent = ["same", "same", "nul \0, half \ud800\n", "🌐".repeat(9000), "网".repeat(9000), { end: true }];
    for (const data of sent) here.relay("a", data);
    here.relay("b", "another network's");
    await until(() => heard.at(-1).end);
    expect(heard.filter((data) => data !== "ready?")).toEqual(sent);
  });
});

describe("the URL", () => {
  const failureOf = async (url) => {
    const error = await (async () => storeAt(url).list())().catch((thrown) => thrown);
    return { ...error, message: error.message, whole: inspect(error, { depth: 9 }) };
  };

  test.each([
    ["postgres://u:hunter2/x@127.0.0.1/db", /%2F/],
    ["postgres://u:5432/hunter2@127.0.0.1/db", /%2F/],
    ["postgres://u:1#hunter2@127.0.0.1/db", /%23/],
    ["postgres://u:hunter2%zz@127.0.0.1/db", /%25/],
    ["postgres://u:hunter2@127.0.0.1/db?sslmod=require", /Did you mean "sslmode"/],
    ["postgres://u@127.0.0.1/db?password=a&hunter2", /unknown parameter/],
    ["postgres://u:hunter2@127.0.0.1/db?schema=a;b", /"schema"/],
    ["postgres://u:hunter2@127.0.0.1/db?ownership_timeout=10s", /1 to 3600 seconds/],
  ])("%s is refused without its password", (url, message) => {
    expect(() => postgresStore(url)).toThrow(message);
    expect(() => postgresStore(url)).not.toThrow(/hunter2/);
  });

  test("is named without its password when the server refuses it", async () => {
    const wrong = await failureOf(server.url().replace(encodeURIComponent(PASSWORD), "hunter2"));
    expect(wrong).toMatchObject({
      code: "store-unavailable",
      message: expect.stringMatching(/datanet@127.*password authentication failed/),
    });
    expect(wrong.whole).not.toContain("hunter2");
  });

  test("is kept from a tool's environment under any name, even with a short password", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const url = `postgres://datanet:pw@127.0.0.1:${server.port}/postgres`;
    storeAt(url);
    storeAt(server.url());
    const variables = { DATABASE_URL: url, OTHER_URL: `${url}2`, DB_PASS: PASSWORD, PGPASSWORD: "pw" };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    expect(Object.keys(environmentWithoutKeys()).filter((name) => name in variables)).toEqual([]);
  });
});
