import { definePack } from "datanet";

export default definePack({ name: "native", bindings: { write_file: { native: { harness: { tool: "write" } } } } });
