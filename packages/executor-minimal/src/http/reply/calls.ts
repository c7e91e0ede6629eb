import { type Json, ModelError, type ModelReply } from "@datanet/core";
import { MOST_CALLS } from "@datanet/core/internal";
import { isStorable } from "@datanet/effect";
import { type Fields, fieldsOf, incomplete, parseJson, storableJson, textOf } from "../wire.ts";

interface Draft {
  id: string;
  name: string;
  input: string;
  extra?: Json;
}

/** Puts tool calls together from their deltas. */
export class CallAssembler {
  /** Characters taken in so far. */
  size = 0;
  readonly #drafts: Draft[] = [];
  readonly #byIndex = new Map<number, Draft>();
  readonly #byIndexAndId = new Map<string, Draft>();

  add(delta: Fields, index: number | undefined): void {
    const { name: givenName, arguments: given } = fieldsOf(delta.function);
    const id = textOf(delta.id);
    const name = textOf(givenName);
    const input = typeof given === "string" ? given : given == null ? "" : storableJson(given);

    let draft = index === undefined ? this.#drafts.at(-1) : this.#byIndex.get(index);
    if (id && draft?.id !== "") draft = this.#byIndexAndId.get(`${index}:${id}`);
    else if (draft && !id && startsAnother(draft, name, input)) draft = undefined;
    if (!draft) {
      if (!id && !name && !input) return;
      draft = { id, name, input: "" };
      if (this.#drafts.push(draft) > MOST_CALLS)
        throw new ModelError("incomplete", `sent more than ${MOST_CALLS} tool calls in one reply.`, {
          retryable: false,
        });
    }
    if (index !== undefined) this.#byIndex.set(index, draft);
    if (id) this.#byIndexAndId.set(`${index}:${id}`, draft);
    draft.id ||= id;
    draft.name ||= name;
    draft.input += input;
    this.size += id.length + name.length + input.length;
    if (delta.extra_content) {
      this.size += storableJson(delta.extra_content).length;
      draft.extra = delta.extra_content;
    }
  }

  /** All calls, or none: one that does not parse shows that the reply was damaged. Nothing is repaired. */
  finish(): ModelReply["calls"] {
    return this.#drafts.map(({ id, name, input: json, extra }) => {
      const input = json.trim() ? parseJson(json) : null;
      if (!name) throw incomplete("sent a tool call without a name, so no call of that reply was run.");
      if (input === undefined || !isStorable(input)) {
        throw incomplete(
          "sent a tool call whose arguments are cut off or not valid, so no call of that reply was run.",
        );
      }
      return { ...(id && { id }), name, input: input ?? {}, ...(extra && { replay: { extra_content: extra } }) };
    });
  }
}

/** Where calls have no ids, only a name after whole arguments tells the next call from a repeated name. */
function startsAnother(draft: Draft, name: string, input: string): boolean {
  if (draft.id || !draft.name || !name || (name === draft.name && !input.startsWith("{"))) return false;
  return draft.input === "" ? name !== draft.name : parseJson(draft.input) !== undefined;
}
