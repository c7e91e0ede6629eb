import { type DataNetError, messageOf, readTextFile } from "@datanet/core";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  type Scalar,
  visit,
  type YAMLError,
} from "yaml";
import { invalidPreset } from "../folder/contents.ts";
import { ambiguityOf, slipIn } from "./slips.ts";

const MOST_BYTES = 256_000;
const MOST_ALIASES = 100;
const DEEPEST = 100;
const OPTIONS = { schema: "core", merge: true, stringKeys: true, uniqueKeys: false, prettyErrors: false } as const;

/** The way to a value, from the top of the file. */
export type Path = readonly PropertyKey[];

const isEmpty = ({ contents }: Document) => !contents || (isScalar(contents) && contents.source === "");
const startOf = (node: unknown) => (isNode(node) && node.range?.[0]) || 0;

/** One YAML document, which can say on which line each value is. Whatever could be read in two ways is refused. */
export class YamlFile {
  readonly file: string;
  readonly value: unknown;
  readonly #text: string;
  readonly #document: Document;

  constructor(file: string) {
    this.file = file;
    this.#text = readTextFile(file, { code: "invalid-preset", maxBytes: MOST_BYTES });
    const documents = parseAllDocuments(this.#text, OPTIONS);
    const [problem] = documents.flatMap(({ errors, warnings }): YAMLError[] => [...errors, ...warnings]);
    if (problem) throw this.#refusal(problem.pos[0], `${problem.message.slice(0, 200)}.`);
    const [document, second] = documents.filter((each) => !isEmpty(each));
    if (!document) throw this.#refusal(0, "it is empty. Give at least a description.");
    if (second) throw this.#refusal(second.range[0], "a second document starts here. A preset is one: remove the ---.");
    if (document.directives.yaml.version !== "1.2") throw this.#refusal(0, "presets are YAML 1.2. Remove %YAML.");
    this.#document = document;
    this.#vet();
    try {
      this.value = document.toJS({ maxAliasCount: MOST_ALIASES });
    } catch (error) {
      throw this.#refusal(0, `its aliases or merges cannot be expanded. ${messageOf(error)}.`);
    }
  }

  /** `file:line` of a value, or of the nearest one above it that is there. */
  locate(path: Path): string {
    return `${this.file}:${this.#lineAt(this.#offsetOf(path))}`;
  }

  /** The error for a value that is refused. */
  refusal(path: Path, cause: string): DataNetError {
    return this.#refusal(this.#offsetOf(path), cause);
  }

  #offsetOf(path: Path): number {
    let node: unknown = this.#document.contents;
    let offset = startOf(node);
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.items[step as number] : pair?.value;
      offset = startOf(pair?.key ?? node) || (pair ? 0 : offset);
    }
    return offset;
  }

  #lineAt(offset: number): number {
    return this.#text.slice(0, offset).split("\n").length;
  }

  #refusal(offset: number, cause: string): DataNetError {
    const line = this.#lineAt(offset);
    const slip = slipIn(this.#text.split("\n")[line - 1] ?? "");
    const message = `${this.file}:${line}: ${slip ? `${slip} ` : ""}${cause}`;
    return invalidPreset(message.replace(/\p{Cc}/gu, "?"));
  }

  #vet(): void {
    let aliases = 0;
    const refuse = (node: Node, cause: string | undefined) => {
      if (cause) throw this.#refusal(startOf(node), cause);
    };
    visit(this.#document, {
      Node: (role, node, above) => {
        if (above.length > DEEPEST) refuse(node, "it nests too deep.");
        if (node.tag && !/:(str|int|float|bool|null|map|seq)$/.test(node.tag)) refuse(node, "a tag is not allowed.");
        if (isScalar(node)) refuse(node, ambiguityOf(node, role === "key"));
        if (isAlias(node)) {
          if (++aliases > MOST_ALIASES) refuse(node, `there are more than ${MOST_ALIASES} aliases.`);
          const target = node.resolve(this.#document);
          if (!target) refuse(node, "this is an alias with no anchor. Put text that starts with * in quotes.");
          else if (above.includes(target)) refuse(node, "this alias is inside its own anchor.");
        }
        const keys = new Set<unknown>();
        for (const { key } of isMap<Scalar>(node) ? node.items : []) {
          if (key.value === "__proto__") refuse(key, 'a key cannot be "__proto__".');
          if (keys.has(key.source)) refuse(key, `the key ${JSON.stringify(key.source)} is repeated. Keep one.`);
          keys.add(key.source);
        }
      },
    });
  }
}
