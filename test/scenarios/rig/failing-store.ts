/**
 * A store that fails the first commit for which `fails(batch)` gives "before" or "after": that is, before the batch
 * is stored or after. Either way the ownership ends, as it does when a real write fails.
 */
export function failingStore(store, fails) {
  let failed = false;
  async function own(network, onCommand) {
    const ownership = await store.own(network, onCommand);
    async function commit(take) {
      let when = null;
      await ownership.commit(() => {
        const batch = take();
        when = !failed && fails(batch);
        if (!when) return batch;
        failed = true;
        if (when === "before") throw new Error("The disk failed.");
        return { ...batch, release: true };
      });
      if (when) throw new Error("The disk failed.");
    }
    return (
      ownership && { epoch: ownership.epoch, position: ownership.position, inbox: () => ownership.inbox(), commit }
    );
  }
  return new Proxy(store, { get: (_, name) => (name === "own" ? own : store[name]?.bind(store)) });
}
