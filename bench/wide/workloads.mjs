import * as access from "./access.mjs";
import * as command from "./command.mjs";
import * as files from "./files.mjs";
import * as harness from "./harness.mjs";
import * as history from "./history.mjs";
import * as http from "./http.mjs";
import * as mounting from "./mounting.mjs";
import * as team from "./team.mjs";
import * as waiting from "./waiting.mjs";

/**
 * A workload is run with `usual` of its `unit`, and with ten times as many.
 *
 * - `run({ size, dir, given, timed })` sets up in the empty folder `dir`, passes its work to `timed`, and checks the
 *   result. If the work is another process, it resolves to that one's figures instead.
 * - `input(size, given)` fills the folder `given` beforehand. Workloads with the same function share the folder.
 * - `most` is the growth that it is allowed, if that is less than its input's.
 * - `bare` is the same work without DataNet: `{ name, run, most }`, where `most` limits the ratio between the two.
 */
export const WORKLOADS = Object.assign(
  {},
  ...[team, access, mounting, history, command, http, waiting, files, harness].map(({ workloads }) => workloads),
);
