import * as fc from "fast-check";

const ODD = [null, true, 0, -1, 1.5, 1e308, "", " ", "__proto__", "constructor", "toString", "\0", "\ud800", "../x"];

/** Values that programs tend not to expect. */
export const oddValue = fc.oneof(
  fc.constantFrom(...ODD, [], {}, [null], [[]], { toString: 1 }, JSON.parse('{"__proto__":{"a":1}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

const placesIn = (value) =>
  typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

const EDITS = {
  replace: (parent, key, { odd }) => Object.defineProperty(parent, key, { value: odd }),
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  add: (parent, _, { odd, other: [, name] }) =>
    Array.isArray(parent) ? parent.push(odd) : Object.assign(parent, { [name]: odd }),
  // A value from elsewhere in the same document gets past more checks than a random one.
  borrow(parent, key, { places, pick }) {
    const alike = places.filter(([its, name]) => typeof its[name] === typeof parent[key]);
    const [its, name] = alike[pick % alike.length] ?? [parent, key];
    parent[key] = structuredClone(its[name]);
  },
};
const number = fc.noBias(fc.nat());
const edit = fc.record({ how: fc.constantFrom(...Object.values(EDITS)), at: number, pick: number, odd: oddValue });

/** A JSON value with up to three of its parts replaced, removed, added or taken from elsewhere in it. */
export const mutated = (sound) =>
  fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const value = structuredClone(sound);
    for (const { how, at, pick, odd } of edits) {
      const places = placesIn(value);
      if (places.length === 0) break;
      how(...places[at % places.length], {
        places,
        pick,
        odd: structuredClone(odd),
        other: places[pick % places.length],
      });
    }
    return value;
  });

/** A text with a stretch cut out, and perhaps something in its place. */
export const spliced = (text) =>
  fc
    .tuple(number, fc.nat(40), fc.constantFrom("", "\n", "\r", '"', "{", "]", ",", "\\", "/*", "\0", "\ufeff", "data:"))
    .map(([at, length, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + length));

/** A text in pieces of any sizes. */
export const piecesOf = (text, sizes) => {
  const pieces = [];
  for (let at = 0; at < text.length; at += pieces.at(-1).length)
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]));
  return pieces;
};

/** Sizes for {@link piecesOf}. */
export const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
