// Another process on a store: `child.ts PATH [unprivileged]`. It answers each message with a value or an error's code.
import { type Ownership, sqliteStore } from "@datanet/effect";
import { batch, fact } from "../../src/testing/store-contract/fixture.ts";

const [path, unprivileged] = process.argv.slice(2);
const NOBODY = 65534;
if (unprivileged && process.getuid?.() === 0) process.setuid?.(NOBODY);
// A write past the file size limit then fails instead of ending the process.
process.on("SIGXFSZ", () => {});

const store = sqliteStore(path);
let ownership: Ownership | undefined;
let position = 0;

const requests = {
  async own(network: string) {
    ownership = await store.own(network, () => {});
    position = ownership?.position ?? 0;
    return !!ownership;
  },
  async append(bytes = 0) {
    await (ownership as Ownership).commit(batch([fact(++position, { data: "x".repeat(bytes) })]));
    return position;
  },
  post: (network: string) => store.post(network, { id: "from-child", data: null }),
  count: async (network: string) => (await store.read(network)).length,
};

process.on("message", ([name, argument]: [keyof typeof requests, never]) => {
  requests[name](argument).then(
    (value) => process.send?.(value ?? null),
    (error) => process.send?.({ code: error.code }),
  );
});
process.send?.("ready");
