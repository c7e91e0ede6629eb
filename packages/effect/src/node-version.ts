import { DataNetError } from "./error.ts";

// An installer only warns about `engines`, and an older Node would fail later with no hint of the cause.
if (Number.parseInt(process.versions.node, 10) < 26)
  throw new DataNetError("old-node", `DataNet needs Node 26 or later, and this is ${process.version}.`);
