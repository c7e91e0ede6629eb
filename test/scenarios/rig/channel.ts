import { DataNetError, ModelError } from "datanet";

/** Calls in both directions over a process's IPC channel. A call carries its abort signal, deltas and error code. */
export function channel(port, handlers) {
  const asked = new Map();
  const serving = new Map();
  const send = (message) => port.send(message, () => {});
  let next = 0;

  async function serve({ id, name, args }) {
    const controller = new AbortController();
    serving.set(id, controller);
    const options = { signal: controller.signal, onDelta: (delta) => send({ type: "delta", id, delta }) };
    try {
      send({ type: "value", id, value: await handlers[name](args, options) });
    } catch ({ code, message, details }) {
      send({ type: "error", id, error: { code, message, details } });
    }
    serving.delete(id);
  }

  port.on("message", (message) => {
    const { type, id } = message;
    if (type === "call") void serve(message);
    else if (type === "abort") serving.get(id)?.abort();
    else if (type === "delta") asked.get(id).onDelta(message.delta);
    else if (type === "value") asked.get(id).resolve(message.value);
    else asked.get(id).reject(errorOf(message.error));
  });

  return (name, args?, { signal, onDelta } = {}) =>
    new Promise((resolve, reject) => {
      const id = next++;
      asked.set(id, { resolve, reject, onDelta });
      send({ type: "call", id, name, args });
      signal?.addEventListener("abort", () => send({ type: "abort", id }));
    });
}

function errorOf({ code, message, details }) {
  if (details) return new ModelError(code, message, details);
  return code ? new DataNetError(code, message) : new Error(message);
}
