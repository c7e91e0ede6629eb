// Runs the simulator in test/simulator on the source, so nothing has to be built.
import { join } from "node:path";
import { handOver } from "./launch/hand-over.mjs";
import { install } from "./launch/prepare.mjs";
import { findNode, root, toolEnv } from "./launch/tools.mjs";

const node = findNode();
install(node);
const args = ["--conditions=@datanet/source", join(root, "test/simulator/main.ts"), ...process.argv.slice(2)];
handOver(node, args, root, toolEnv(node));
