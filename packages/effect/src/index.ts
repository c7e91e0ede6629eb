export { DataNetError, messageOf } from "./error.ts";
export { Json } from "./json.ts";
