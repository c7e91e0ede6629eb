let seed = 1;

/** A whole number below `limit`, from a sequence that is the same in every run. */
export function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

/** The id of a random agent of a {@link randomGraph}. */
export const randomAgent = (size) => `n${below(size / 10) * 10}`;

/** Every tenth node is an agent. There are five distinct edges a node, all for reading: the most for a check to follow. */
export function randomGraph(size) {
  const nodes = Array.from({ length: size }, (_, n) => ({
    id: `n${n}`,
    ...(n % 10 ? { value: n } : { kind: "agent" }),
  }));
  const edges = new Map();
  while (edges.size < size * 5) {
    const [from, to] = [below(size), below(size)];
    if (from !== to) edges.set(from * size + to, { from: `n${from}`, to: `n${to}`, access: "read" });
  }
  return { nodes, edges: [...edges.values()] };
}
