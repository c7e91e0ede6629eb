import assert from "node:assert/strict";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { createRuntime } from "datanet";

/** Serves the store in a folder from this process, and gives a client. A request with a body is a POST. */
export async function serve(folder, agents = []) {
  const { startServer } = await import("@datanet/server");
  const runtime = await createRuntime({ store: join(folder, "store.db") });
  const { origin, token } = await startServer({ runtime, agents });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

  async function request(path, body) {
    const init = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    const response = await fetch(`${origin}/api${path}`, init);
    if (!response.ok) assert.fail(await response.text());
    return response;
  }

  /** Follows a network from a position until it has a status. Resolves to the number of facts that came. */
  async function follow({ id, position }, status) {
    const input = Readable.fromWeb((await request(`/networks/${id}/events?after=${position}`)).body);
    let facts = 0;
    for await (const line of createInterface({ input })) {
      if (line === "event: fact") facts++;
      else if (line.startsWith("data: ") && JSON.parse(line.slice("data: ".length)).status === status) break;
    }
    input.destroy();
    return facts;
  }

  // Node loads its client with the first request.
  await (await request("/catalog")).json();
  return { api: async (path, body) => (await request(path, body)).json(), follow };
}
