import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import {
  age,
  agentOptions,
  atOption,
  count,
  executorOption,
  newConversationId,
  packOption,
  storeOptions,
  taskOptions,
} from "./options.ts";
import { EXIT } from "./output/exit.ts";
import { reportError } from "./output/failure.ts";
import { serveOptions } from "./serve/options.ts";
import { workerOptions } from "./worker/options.ts";

/** A command's module. Its default export takes the arguments, then the options, and gives the exit code. */
type Load = () => Promise<{ default(...args: never[]): Promise<number> }>;

const MORE_HELP = `
Examples:
  datanet run "Fix the tests" --model openai/gpt-5-mini --check "npm test"
  datanet run "Port it to ESM" --model openai/gpt-5-mini --team project
  datanet run --model qwen3 --base-url http://localhost:8000/v1

Variables:
  DATANET_MODEL, DATANET_BASE_URL, DATANET_API_KEY, DATANET_STORE,
  and a provider's usual key variable

Exit codes:
  0 completed, 1 failed, 2 wrong usage or config, 3 waiting, 130 cancelled`;

/** Runs a command line to its exit code. A command's code is loaded only when it is chosen. */
export async function main(args: string[]): Promise<number> {
  let exitCode = 0;
  let id: string | undefined;
  const program = new Command("datanet")
    .description("Run durable agents on your files. One that is stopped at any moment goes on where it was.")
    .version(manifest.version)
    .addHelpText("after", MORE_HELP)
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  const command = (usage: string, description: string, load: Load, parent = program) =>
    parent
      .command(usage)
      .description(description)
      .action(async function (...given) {
        id = usage.includes("<id>") ? this.args[0] : this.opts().id;
        exitCode = await (await load()).default(...(given as never[]));
      });

  taskOptions(
    command(
      "run [task]",
      "Start a task. With none, read it from standard input, or chat.",
      () => import("./commands/run.ts"),
    )
      .option("--id <id>", "name the conversation, or continue a known one", newConversationId)
      .option("--attach <file>", "show the model an image; may be repeated", (file: string, files: string[] = []) => [
        ...files,
        file,
      ]),
  );
  taskOptions(command("resume <id>", "Go on with an unfinished task.", () => import("./commands/resume.ts")));
  storeOptions(command("approve <id> [approval...]", "Allow calls that wait.", () => import("./commands/approve.ts")));
  storeOptions(
    command("deny <id> [approval...]", "Refuse calls that wait.", () => import("./commands/deny.ts")).option(
      "--reason <text>",
      "tell the model why",
    ),
  );
  agentOptions(command("send <id> <text>", "Give the agent a message.", () => import("./commands/send.ts")));
  agentOptions(command("cancel <id>", "Stop a task and its commands.", () => import("./commands/cancel.ts")));
  storeOptions(
    command("ls", "List the conversations, newest first.", () => import("./commands/ls.ts")).option(
      "--limit <n>",
      "list this many (default: 200)",
      count,
    ),
  );
  agentOptions(
    command("show <id>", "Show a conversation and what it waits for.", () => import("./commands/show.ts"))
      .option("--graph", "print its nodes and edges as Mermaid")
      .addOption(new Option("--report", "print every job and its result as Markdown").conflicts("graph")),
  );
  storeOptions(
    command("log <id>", "Print every stored fact.", () => import("./commands/log.ts")).option(
      "--request <n>",
      "print the Nth model request, as it was sent",
      count,
    ),
  );
  storeOptions(
    command("checkpoint <id> <name>", "Name the present position.", () => import("./commands/checkpoint.ts")),
  );
  storeOptions(
    command("fork <id>", "Copy a conversation, to go on another way.", () => import("./commands/fork.ts"))
      .addOption(atOption())
      .option("--id <id>", "name the copy", newConversationId),
  );
  storeOptions(
    command("export <id>", "Write a conversation to standard output.", () => import("./commands/export.ts")).addOption(
      atOption(),
    ),
  );
  storeOptions(
    command("import <file>", "Store an export. - is standard input.", () => import("./commands/import.ts")).option(
      "--id <id>",
      "name the copy (default: as the original)",
      newConversationId,
    ),
  );
  storeOptions(command("rm <id>", "Remove a conversation for good.", () => import("./commands/rm.ts")));
  storeOptions(
    command("prune", "Remove old conversations that are finished.", () => import("./commands/prune.ts"))
      .addOption(new Option("--older-than <age>", "such as 12h, 7d or 4w").argParser(age).default(age("30d"), "30d"))
      .option("--dry-run", "say what would go, and remove nothing"),
  );
  const components = program.command("components").description("List the packs' components, or turn one on or off.");
  for (const [verb, argument, description] of [
    ["list", "", "Say which are on, and why the others are off."],
    ["enable", " <name>", "Turn one on in this project."],
    ["disable", " <name>", "Turn one off in this project."],
  ] as const) {
    const load = async () => ({ default: (await import("./commands/components.ts"))[verb] });
    command(verb + argument, description, load, components)
      .addOption(packOption())
      .option("--json", "print JSON on standard output");
  }
  const presets = program.command("presets").description("List the agent presets, or check or copy one.");
  const preset = (verb: "list" | "check" | "copy", usage: string, description: string) => {
    const load = async () => ({ default: (await import("./commands/presets.ts"))[verb] });
    return command(verb + usage, description, load, presets).option("--json", "print JSON on standard output");
  };
  preset("list", "", "List them, a broken one with its error. This is the default.");
  preset("check", " <preset>", "Mount one as a run would.").addOption(packOption()).addOption(executorOption());
  preset("copy", " <preset> <new-id>", "Copy one, to edit it.").option(
    "--project",
    "into ./presets, not your own folder",
  );
  const scaffolds = program.command("new").description("Start a pack of your own.");
  command("pack <name>", "Make a pack, with a test, in a new folder.", () => import("./commands/new.ts"), scaffolds);
  command(
    "trust [dir]",
    "Let this folder's config and presets take effect.",
    () => import("./commands/trust.ts"),
  ).option("--revoke", "take your trust back");
  serveOptions(command("serve", "Start the HTTP API and the studio.", () => import("./commands/serve.ts")));
  workerOptions(command("worker", "Run a PostgreSQL store's networks.", () => import("./commands/worker.ts")));
  command("demo", "Watch a team survive a kill. Needs no key.", () => import("./commands/demo.ts"));

  try {
    // Commander's own default command would take a misspelt one for its argument.
    const lists = args[0] === "presets" && args.slice(1).every((word) => word === "--json");
    await program.parseAsync(lists ? args.toSpliced(1, 0, "list") : args, { from: "user" });
    return exitCode;
  } catch (error) {
    const end = args.indexOf("--");
    const json = args.slice(0, end < 0 ? undefined : end).includes("--json");
    if (!(error instanceof CommanderError)) return reportError(error, { id, json });
    if (error.exitCode === 0 || error.code === "commander.help") return error.exitCode && EXIT.usage;
    const { DataNetError } = await import("@datanet/effect");
    const advice = error.code === "commander.excessArguments" ? " Put text that has spaces in quotes." : "";
    return reportError(new DataNetError("usage", error.message.replace(/^error: /, "") + advice), { id, json });
  }
}
