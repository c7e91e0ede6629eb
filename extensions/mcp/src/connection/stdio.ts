import { once } from "node:events";
import { existsSync } from "node:fs";
import { boundedOutput, outlasts, redactedPieces, startProgram } from "@datanet/core";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import type { Address } from "../config/target.ts";

/** How long a server has to end once its input has closed, and again after SIGTERM. */
const GRACE_MS = 1000;
const LAST_WORDS = 1000;

type Tree = Awaited<ReturnType<typeof startProgram>>;

/** The SDK's own transport ends only the first process, which is often `npx`, and none if this process is killed. */
export class ProgramTransport implements Transport {
  onclose?: Transport["onclose"];
  onmessage?: Transport["onmessage"];
  /** Why it ended, if it did so by itself. */
  fault: string | undefined;
  readonly #address: Extract<Address, { program: unknown }>;
  readonly #buffer: ReadBuffer;
  #tree: Promise<Tree> | undefined;
  #closing: Promise<void> | undefined;

  constructor(address: Extract<Address, { program: unknown }>, maxBufferSize: number) {
    this.#address = address;
    this.#buffer = new ReadBuffer({ maxBufferSize });
  }

  async start(): Promise<void> {
    const { program, cwd, env } = this.#address;
    if (this.#closing) throw new Error("it was closed.");
    if (!existsSync(cwd)) throw new Error(`its folder ${cwd} does not exist.`);
    this.#tree = startProgram(program, { cwd, env: { ...getDefaultEnvironment(), ...env } });
    const { leader, end } = await this.#tree;
    const said = boundedOutput(LAST_WORDS);
    const pieces = redactedPieces(said.add);
    leader.stderr?.setEncoding("utf8").on("data", pieces.add);
    leader.stdout?.on("data", (chunk) => this.#read(chunk));
    // The exit says more than a broken pipe does.
    leader.stdin?.on("error", () => {});
    const drained = new Promise((resolve) => leader.once("close", resolve));
    leader.once("exit", async (code, signal) => {
      await end();
      await outlasts(drained, GRACE_MS);
      pieces.end();
      if (!this.#closing) this.fault = `it ended with ${signal ?? `exit code ${code}`}. ${said.text()}`.trim();
      await this.close();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    (await this.#tree)?.leader.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closing ??= this.#stop().finally(() => this.onclose?.());
    return this.#closing;
  }

  async #stop(): Promise<void> {
    const { leader, end } = (await this.#tree?.catch(() => undefined)) ?? {};
    if (!leader || !end) return;
    if (leader.exitCode === null && leader.signalCode === null) {
      const exited = once(leader, "exit");
      leader.stdin?.end();
      await outlasts(exited, GRACE_MS);
      if (leader.kill("SIGTERM")) await outlasts(exited, GRACE_MS);
    }
    await end();
    for (const stream of leader.stdio) stream?.destroy();
  }

  #read(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      this.fault = "its reply is too large.";
      void this.close();
    }
    while (!this.#closing) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch {
        // Servers log to their output by mistake, in JSON too.
      }
    }
  }
}
