import { type Fact, NETWORK_LOG } from "../../fact.ts";
import { jsonLength } from "../../json.ts";
import { checksum, Damage } from "./checksum.ts";

// A row costs more than its bytes, so one holds a stretch of a network's sequence: the facts of its own log in one
// column, and those of at most one session in another. Either can be read without the other.

/** In characters. It bounds what a page of facts reads in vain, and is long enough to fill the file's pages. */
const FULL_SEGMENT = 64 * 2 ** 10;
/** So few are not worth measuring. */
const FEW_FACTS = 16;

type Entry = [
  position: number,
  type: string,
  time: number,
  namespace: string,
  key: string,
  settles: 0 | 1,
  data: unknown,
];

/** Facts that follow each other, as text. `log` is the session's, or empty when it has only the network's own. */
export interface Segment {
  facts: readonly Fact[];
  log: string;
  own: string;
  session: string;
}

/** One column of a segment, with what its checksum covers. `previous` is where the last segment of `log` ended. */
export type Part = [first: number, last: number, log: string, previous: number, text: string, checksum: number];

/** The columns of each {@link Part}. Every segment belongs to the network's own log. */
export const OWN_PART = "first, last, '', first - 1, own, ownChecksum";
export const SESSION_PART = "first, last, log, previous, session, sessionChecksum";

/** Cuts a batch's facts into segments. */
export function segmentsOf(facts: readonly Fact[]): Segment[] {
  const segments: Segment[] = [];
  for (let start = 0, end = 0; start < facts.length; start = end) {
    const own: Entry[] = [];
    const session: Entry[] = [];
    let [log, size] = [NETWORK_LOG, 0];
    for (; end < facts.length && size < FULL_SEGMENT; end++) {
      const { log: its, position, type, time, namespace, key, settles, data } = facts[end] as Fact;
      log ||= its;
      if (its !== NETWORK_LOG && its !== log) break;
      const entry: Entry = [position, type, time, namespace, key, settles ? 1 : 0, data];
      (its === NETWORK_LOG ? own : session).push(entry);
      if (facts.length > FEW_FACTS) size += jsonLength(entry);
    }
    segments.push({ facts: facts.slice(start, end), log, own: JSON.stringify(own), session: JSON.stringify(session) });
  }
  return segments;
}

/** The facts in a part of a segment. */
function factsIn(network: string, [first, last, log, previous, text, sum]: Part): Fact[] {
  if (sum !== checksum([network, first, last, log, previous], text))
    throw new Damage(`the facts from position ${first} of "${network}" have changed`);
  return (JSON.parse(text) as Entry[]).map((entry) => ({
    position: entry[0],
    log,
    type: entry[1],
    time: entry[2],
    namespace: entry[3],
    key: entry[4],
    settles: entry[5] === 1,
    data: entry[6],
  }));
}

/** The facts in a row that has one part, or both. */
export function factsOf(network: string, row: readonly unknown[]): Fact[] {
  const facts = factsIn(network, row as Part);
  if (row.length < 12) return facts;
  return facts.concat(factsIn(network, row.slice(6) as Part)).sort((a, b) => a.position - b.position);
}
