import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { DataNetError } from "@datanet/core";
import type { TaskOptions } from "../options.ts";
import type { Saved } from "../task/open.ts";
import type { Settings } from "../task/settings.ts";

/** The team of `--team` and `--param`, or the stored one. Its graph is made once, so it cannot be changed later. */
export function teamFrom({ team, param }: TaskOptions, stored: Saved | undefined): Settings["team"] {
  const saved = stored?.settings?.team;
  const network = team === undefined ? saved?.network : /\.json$/i.test(team) ? resolve(team) : team;
  if (network === undefined) {
    if (param) throw new DataNetError("usage", "--param sets a team's parameter. Give --team too.");
    return undefined;
  }
  const chosen = { network, params: param ?? saved?.params ?? [] };
  if (!stored?.settings || isDeepStrictEqual(chosen, saved)) return chosen;
  const was = saved ? `the team ${[saved.network, ...saved.params].join(" ")}` : "one agent";
  throw new DataNetError("usage", `This conversation began as ${was}, and stays so. For another team, use a new --id.`);
}
