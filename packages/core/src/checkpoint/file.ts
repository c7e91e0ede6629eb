import { DataNetError, type Fact, messageOf, NETWORK_LOG, type Store } from "@datanet/effect";
import * as z from "zod";
import { Transcript } from "../executor/transcript.ts";
import { imagesRefused } from "../images/shown.ts";
import { imageStored, redactData } from "../images/stored.ts";
import { parse } from "../input/parse.ts";
import { Id, nestsTooDeep } from "../input/schemas.ts";
import { networkCreated } from "../network/header.ts";
import { CORE_COMPONENTS } from "../network/tree.ts";
import { type Copy, type CopyOptions, storeCopy } from "./copy.ts";
import { brokenReference } from "./references.ts";
import { type Checkpoint, replicaOf } from "./replica.ts";
import { withoutRights } from "./rights.ts";

const FORMAT = "datanet-export";
const VERSION = 1;
/** In characters. An import is stored in one commit, so all of it is in memory. */
const LARGEST = 1_000_000_000;
const DEEPEST = 200;
const LAST_DATE = 8.64e15;

const Head = z.object({ format: z.literal(FORMAT), version: z.int(), id: Id, facts: z.int().positive() });

/** A fact as a line of an export has it. */
export const StoredFact = z.strictObject({
  position: z.int(),
  log: z.string(),
  type: z.string(),
  time: z.int().min(-LAST_DATE).max(LAST_DATE),
  namespace: z.string(),
  key: z.string(),
  settles: z.boolean(),
  data: z.unknown(),
});

/** A network as JSON Lines: a head that counts the facts, then each fact. Every line ends with its line break. */
export async function* exportNetwork(
  store: Store,
  id: string,
  { at }: { at?: Checkpoint | undefined } = {},
): AsyncGenerator<string, void> {
  const { facts } = (await replicaOf(store, id, at)).requireCopyable();
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, id, facts: facts.length })}\n`;
  for (const fact of facts) yield `${JSON.stringify(cleaned(fact))}\n`;
}

/** Stores an export, given whole or line by line, under its own id or `as` another. A damaged one stores nothing. */
export async function importNetwork(
  store: Store,
  lines: string | Iterable<string> | AsyncIterable<string>,
  options: Partial<CopyOptions> = {},
): Promise<Copy> {
  const known = new Map(
    [...CORE_COMPONENTS, Transcript, { reads: [imageStored, imagesRefused] }].flatMap(({ reads = [] }) =>
      reads.map((fact) => [fact.type, fact.schema]),
    ),
  );
  const facts: Fact[] = [];
  let head: z.infer<typeof Head> | undefined;
  let [number, size] = [0, 0];
  for await (const line of typeof lines === "string" ? lines.split("\n") : lines) {
    number++;
    size += line.length;
    if (size > LARGEST) throw invalid(`The export is larger than ${LARGEST / 1e9} GB.`);
    if (!line.trim()) continue;
    if (!head) {
      head = headOf(line);
      continue;
    }
    const subject = `Line ${number} of the export`;
    const fact = parse(StoredFact, jsonOf(line, `${subject} is cut off or damaged`), "invalid-export", subject) as Fact;
    if (fact.position !== facts.length + 1)
      throw invalid(`${subject} has fact ${fact.position}, where ${facts.length + 1} belongs.`);
    const data = parse(known.get(fact.type) ?? z.unknown(), fact.data, "invalid-export", `${subject} (${fact.type})`);
    // The network's components fill in no default, and would copy an unknown field into their state.
    facts.push(cleaned(fact.log === NETWORK_LOG || imageStored.is(fact) ? { ...fact, data } : fact));
  }
  if (!head) throw invalid("The export is empty.");
  if (facts.length !== head.facts) {
    throw invalid(
      `The export is cut off or damaged: it has ${facts.length} facts, and its first line says ${head.facts}.`,
    );
  }
  if (!facts.some(networkCreated.is)) throw invalid("The export does not say that a network was created.");
  const broken = brokenReference(facts);
  if (broken) throw invalid(`Fact ${broken.fact.position} of the export (${broken.fact.type}) ${broken.problem}.`);
  return storeCopy(store, head.id, facts, { ...options, as: options.as ?? head.id });
}

const cleaned = (fact: Fact) => redactData(withoutRights(fact), fact.type);

const invalid = (problem: string) => new DataNetError("invalid-export", `${problem} Nothing was imported.`);

function jsonOf(line: string, problem: string): unknown {
  try {
    const json = JSON.parse(line.trim());
    if (nestsTooDeep(json, DEEPEST)) throw new Error(`it nests more than ${DEEPEST} deep`);
    return json;
  } catch (error) {
    throw invalid(`${problem} (${messageOf(error)}).`);
  }
}

function headOf(line: string): z.infer<typeof Head> {
  if (line.includes("\0")) throw invalid("This is not UTF-8 text. If it was saved as UTF-16, save it again as UTF-8.");
  const json = Object(jsonOf(line, "This is not a DataNet export, which has one JSON value on each line"));
  if (json.format === FORMAT && json.version > VERSION) {
    throw invalid(`The export has version ${json.version}, and this DataNet reads up to ${VERSION}. Upgrade DataNet.`);
  }
  return parse(Head, json, "invalid-export", "This is not a DataNet export");
}
