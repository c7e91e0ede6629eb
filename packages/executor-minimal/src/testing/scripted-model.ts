import { DataNetError, type Message, type Model, type ModelReply, type ModelRequest } from "@datanet/core";

/** A reply for a scripted model to give. A string is its text, and an error is thrown. */
export type ScriptedReply = string | Partial<ModelReply> | Error;

/** The replies in order, or a function that decides each. Only a function can pick up a conversation after a restart. */
export type Script =
  | readonly ScriptedReply[]
  | ((request: ModelRequest, options: Parameters<Model["generate"]>[1]) => ScriptedReply | Promise<ScriptedReply>);

/** A model that follows a script. */
export interface ScriptedModel extends Model {
  /** Every request so far, as it was when it came. */
  readonly requests: ModelRequest[];
}

/** A model for tests. It streams its reply, and fails on a history that a provider would refuse. */
export function scriptedModel(script: Script, traits: Partial<Omit<Model, "generate">> = {}): ScriptedModel {
  if (typeof script !== "function" && !Array.isArray(script))
    throw new DataNetError("invalid-model", 'A script is a list of replies, such as ["Hello."], or a function.');
  const requests: ModelRequest[] = [];
  /** How much of each session's history is known to be valid. */
  const checked = new WeakMap<readonly Message[], number>();
  return {
    id: "scripted",
    ...traits,
    requests,
    async generate(request, options) {
      const { messages } = request;
      const { length } = messages;
      checkHistory(messages, checked.get(messages) ?? 0);
      checked.set(messages, length);
      const number = requests.push({
        ...request,
        get messages() {
          return messages.slice(0, length);
        },
      });
      const reply = typeof script === "function" ? await script(request, options) : script[number - 1];
      if (reply === undefined) throw new Error(`The script has no reply for request ${number}.`);
      if (reply instanceof Error) throw reply;
      const whole = { text: "", calls: [], ...(typeof reply === "string" ? { text: reply } : structuredClone(reply)) };
      if (whole.reasoning) options.onDelta({ type: "reasoning", text: whole.reasoning });
      for (const text of whole.text.match(/\s*\S+|\s+/g) ?? []) options.onDelta({ type: "text", text });
      return whole;
    },
  };
}

function checkHistory(messages: readonly Message[], from: number): void {
  const invalid = (index: number, problem: string) => new Error(`Invalid history: message ${index} ${problem}.`);
  const open: string[] = [];
  for (const [offset, message] of messages.slice(from).entries()) {
    const index = from + offset;
    const expected = open.shift();
    if (expected !== (message.role === "tool" ? message.call : undefined)) {
      throw invalid(index, expected ? `stands where the result of ${expected} should` : "is a result without a call");
    }
    if (message.role === "assistant") open.push(...message.calls.map(({ key }) => key));
    if (!message.text.trim() && (message.role !== "assistant" || open.length === 0)) throw invalid(index, "is empty");
  }
  if (open.length > 0) throw invalid(messages.length, `is missing: it should be the result of ${open[0]}`);
  if ((messages.at(-1)?.role ?? "assistant") === "assistant")
    throw invalid(messages.length, "is missing: nothing asks for a reply");
}
