// Runs the simulator in test/simulator on the source, so nothing has to be built.
import { install } from "./launch/prepare.mjs";
import { handOver } from "./launch/tools.mjs";

install();
handOver(["--conditions=@datanet/source", "test/simulator/main.ts", ...process.argv.slice(2)]);
