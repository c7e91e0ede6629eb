import workspace from "@datanet/workspace";
import team from "./team.ts";

/** A `setup` for a team whose workers have a real shell, in the working directory. */
export default (options) => team({ ...options, packs: [workspace], permissions: { allow: ["shell"] } });
