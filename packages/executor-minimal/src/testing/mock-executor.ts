import type { Model } from "@datanet/core";
import { MinimalExecutor } from "../executor.ts";
import { type Script, type ScriptedModel, scriptedModel } from "./scripted-model.ts";

/** For offline tests: every agent follows one script, whatever model it names. By default it echoes its input. */
export class MockExecutor extends MinimalExecutor {
  override readonly kind = "mock";
  readonly model: ScriptedModel;

  constructor(script: Script = ({ messages }) => messages.at(-1)?.text ?? "") {
    super();
    this.model = scriptedModel(script, { id: "mock" });
  }

  protected override modelOf(): Model {
    return this.model;
  }
}
