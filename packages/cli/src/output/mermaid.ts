import { type AnyNode, type Edge, type GraphJson, isAgent, isText } from "@datanet/core";
import { oneLine } from "./columns.ts";

// Mermaid refuses a diagram of more than 500 edges or 50,000 characters, and few more nodes than this can be read.
const MOST_NODES = 120;
const MOST_LINKS = 400;
const MOST_CHARACTERS = 45_000;

/** All but letters, digits and what joins two of them. Mermaid takes `direction TB` for a statement even in quotes. */
const MARKUP = /(?<=direction) |[^\p{L}\p{N}\p{M} ./-]|(?<![\p{L}\p{N}])[./-]|[./-](?![\p{L}\p{N}])/gu;
const text = (value: string) => oneLine(value, 48).replace(MARKUP, (mark) => `#${mark.codePointAt(0)};`);

interface Link {
  from: string;
  to: string;
  arrow: string;
}

/** A graph as the lines of a Mermaid flowchart. Of a large one it draws the part nearest to `centre`, and says so. */
export function mermaidLines({ root, nodes, edges }: GraphJson, centre = root): string[] {
  const links: Link[] = [
    ...nodes.flatMap((node) =>
      isAgent(node) && node.manager !== undefined ? { from: node.manager, to: node.id, arrow: "==>|manages|" } : [],
    ),
    ...edges.map((edge) => ({ from: edge.from, to: edge.to, arrow: arrowOf(edge) })),
  ];
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const names = new Map<string, string>();
  const lines = ["flowchart LR"];
  let room = MOST_CHARACTERS;
  const add = (line: string) => {
    room -= line.length + 3;
    lines.push(`  ${line}`);
  };
  for (const id of nearestFirst(byId.keys(), links, centre)) {
    if (names.size === MOST_NODES || room < MOST_CHARACTERS / 2) break;
    names.set(id, `n${names.size}`);
    add(`${names.get(id)}${shapeOf(byId.get(id) as AnyNode)}`);
  }
  let drawn = 0;
  for (const { from, to, arrow } of links) {
    if (drawn === MOST_LINKS || room < 0) break;
    if (!names.has(from) || !names.has(to)) continue;
    add(`${names.get(from)} ${arrow} ${names.get(to)}`);
    drawn++;
  }
  if (names.size < nodes.length || drawn < links.length)
    add(`more>"Not shown, ${nodes.length - names.size} nodes and ${links.length - drawn} edges"]`);
  return lines;
}

function* nearestFirst(ids: Iterable<string>, links: Link[], centre: string | undefined): Generator<string> {
  const [leaving, arriving] = [Map.groupBy(links, ({ from }) => from), Map.groupBy(links, ({ to }) => to)];
  const seen = new Set<string>();
  for (const start of centre === undefined ? ids : [centre, ...ids]) {
    const queue = new Set([start]);
    for (const id of queue) {
      if (seen.has(id)) continue;
      seen.add(id);
      yield id;
      for (const { to } of leaving.get(id) ?? []) queue.add(to);
      for (const { from } of arriving.get(id) ?? []) queue.add(from);
    }
  }
}

function shapeOf(node: AnyNode): string {
  const id = text(node.id) || " ";
  if (isAgent(node)) return `(["${id}${node.role ? `<br>${text(node.role)}` : ""}"])`;
  if (isText(node)) return `[/"${id}${node.path ? `<br>${text(node.path)}` : ""}"/]`;
  return `[("${id}${node.kind === "value" ? "" : `<br>${text(node.kind)}`}")]`;
}

function arrowOf({ access, cost, threshold, cap, private: isPrivate }: Edge): string {
  const terms = [
    cost !== 1 && `cost ${cost}`,
    threshold > 0 && `threshold ${threshold}`,
    cap !== undefined && `cap ${cap}`,
    isPrivate && "private",
  ];
  return `${access === "read" ? "-.->" : "-->"}|"${[access, ...terms.filter(Boolean)].join(", ")}"|`;
}
