import { sqliteStore } from "datanet";

const die = () => process.kill(process.pid, "SIGKILL");

/**
 * A store that sends its own process SIGKILL at the commit that holds `position`, or at the last one if none does:
 * `before` it is stored, `after` it and before anything acts on it, or `later`, by `delay` ms, when effects have begun.
 */
export function dyingStore(path, { position, when, delay = 0 }) {
  const store = sqliteStore(path);
  async function own(network, onCommand) {
    const ownership = await store.own(network, onCommand);
    async function commit(take) {
      let [due, last] = [false, false];
      await ownership.commit(() => {
        const batch = take();
        last = batch.release;
        due = last || batch.facts.at(-1)?.position >= position;
        if (due && when === "before") die();
        return batch;
      });
      if (due && (last || when === "after")) die();
      else if (due) setTimeout(die, delay);
    }
    return (
      ownership && { epoch: ownership.epoch, position: ownership.position, inbox: () => ownership.inbox(), commit }
    );
  }
  return new Proxy(store, { get: (_, name) => (name === "own" ? own : store[name]?.bind(store)) });
}
