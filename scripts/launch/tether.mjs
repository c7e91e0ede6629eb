// Runs the script named by the first argument, and dies with the launcher, which holds the other end of descriptor 3.
import { Socket } from "node:net";
import { pathToFileURL } from "node:url";

const die = () => process.kill(process.pid, "SIGKILL");
new Socket({ fd: 3 }).on("error", die).on("end", die).resume().unref();

process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);
