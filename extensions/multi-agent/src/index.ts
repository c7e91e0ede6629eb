export { delegationTool } from "../capabilities/queue/delegate.ts";
export { default as queue } from "../capabilities/queue/index.ts";
export { reportOf } from "../capabilities/reports/markdown.ts";
export { default } from "./pack.ts";
