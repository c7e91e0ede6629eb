/** A reply that calls tools: `calls("look", ["pay", { to: "Ann" }])`. */
export const calls = (...list) => ({
  calls: list.map((call) => (typeof call === "string" ? { name: call, input: {} } : { name: call[0], input: call[1] })),
});

/** A script that goes by the number of replies in the request, so a repeated request gets the same reply. */
export const steps =
  (...replies) =>
  ({ messages }) =>
    replies[messages.filter(({ role }) => role === "assistant").length] ?? "Done.";

/** A tool body or a reply that never comes. */
export const never = () => new Promise(() => {});

/** A tool body that ends only by being aborted. */
export const untilAborted = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** The tool results among some messages. */
export const results = (messages) => messages.filter(({ role }) => role === "tool");
