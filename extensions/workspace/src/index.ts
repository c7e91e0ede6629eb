export { default } from "./pack.ts";
export type { Workspace } from "./paths/workspace.ts";
