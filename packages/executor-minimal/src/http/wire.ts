import { type Json, ModelError } from "@datanet/core";
import { isObject, isStorable } from "@datanet/effect";

/** A JSON object from an endpoint. Any field may be absent or of any type. */
export type Fields = { [name: string]: Json | undefined };

const NO_FIELDS: Fields = Object.freeze({});

/** The value if it is an object, and an empty one otherwise. */
export const fieldsOf = (value: Json | undefined): Fields => (isObject(value) ? value : NO_FIELDS);

/** The value if it is a string, and an empty one otherwise. */
export const textOf = (value: Json | undefined): string => (typeof value === "string" ? value : "");

/** The value of a JSON text, or `undefined` if it has none. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON text of a part of a reply that is going to be kept. */
export function storableJson(value: Json): string {
  if (!isStorable(value)) throw incomplete("sent a value that is nested too deeply or out of range.");
  return JSON.stringify(value);
}

/** The error for a reply that must not be used. Models are not deterministic, so another attempt may do better. */
export const incomplete = (problem: string): ModelError => new ModelError("incomplete", problem, { retryable: true });

/** The error for a reply above {@link LARGEST_REPLY}. */
export const tooLarge = (): ModelError =>
  new ModelError("incomplete", "sent a reply of over 16 MB. Set maxOutputTokens.", { retryable: false });
