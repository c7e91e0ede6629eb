import type { NewNetwork } from "@datanet/server";
import { useCommand } from "../api/command.ts";
import { useCatalog } from "../api/reads.ts";
import { offersOf } from "../catalog/offers.ts";
import { FormDialog, submitOnEnter } from "../design/dialog.tsx";
import { Loaded } from "../design/feedback.tsx";
import { visible } from "../design/text.tsx";
import { addressOf, amend, go } from "../shell/address.tsx";
import { ParameterField, paramsIn } from "./parameters.tsx";

/** Starts a network from an agent or a preset. `chosen` is the key of one. */
export function StartDialog({ chosen, onClose }: { chosen: string; onClose(): void }) {
  const catalog = useCatalog();
  const start = useCommand<NewNetwork>("/networks", ({ id }) => go(addressOf(id), { replace: true }));
  const offers = catalog.data ? offersOf(catalog.data) : [];
  const usable = offers.filter(({ on }) => on);
  // The first preset is `blank`, which has no tools to do a task with.
  const offer =
    usable.find(({ key }) => key === chosen) ?? usable.find(({ key }) => key !== "preset:blank") ?? usable[0];

  function onSubmit(form: FormData) {
    if (!offer) return;
    const params = offer.parameters && paramsIn(form, offer.parameters);
    start.mutate({ [offer.field]: offer.id, params, input: String(form.get("input")) });
  }
  return (
    <FormDialog title="New network" action="Start" command={start} onSubmit={onSubmit} onClose={onClose}>
      <Loaded from={catalog}>
        {({ notice }) => (
          <>
            <label className="field">
              Start from
              <select value={offer?.key} onChange={({ target }) => amend({ start: target.value }, { replace: true })}>
                {[...Map.groupBy(offers, ({ kind }) => kind)].map(([kind, alike]) => (
                  <optgroup key={kind} label={`${kind}s`}>
                    {alike.map(({ key, id, on }) => (
                      <option key={key} value={key} disabled={!on}>
                        {visible(on ? id : `${id} (off)`)}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </select>
              <span className="muted small">
                {offer ? visible(offer.description ?? "") : "This server offers nothing to start. Components says why."}
              </span>
            </label>
            <label className="field">
              Task
              <textarea
                name="input"
                rows={3}
                required
                defaultValue={offer?.example}
                placeholder="What should it do?"
                onKeyDown={submitOnEnter}
              />
            </label>
            {!!offer?.parameters?.length && (
              <div key={offer.key} className="parameters">
                {offer.parameters.map((parameter) => (
                  <ParameterField key={parameter.name} {...parameter} />
                ))}
              </div>
            )}
            {notice && <p className="muted small">{notice}</p>}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
