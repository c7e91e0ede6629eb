import { type Image, messageOf } from "@datanet/core";
import { imageNote } from "@datanet/core/internal";
import type * as Llm from "@deepseek-ai/dsh-llm";
import { imagesOf } from "./messages.ts";
import type { Stretch } from "./stretch.ts";

/** Puts DataNet's images into requests for Harness's own models. Harness's log only refers to them. */
export class NativeImages {
  readonly #stretch: Stretch;
  readonly #blocks = new Map<string, Llm.ContentBlock>();

  constructor(stretch: Stretch) {
    this.#stretch = stretch;
  }

  /** The messages with a block for each image: the image, or a note on why the model cannot see it. */
  async into(messages: readonly Llm.Message[], options: Llm.GenerateOptions): Promise<Llm.Message[]> {
    const whole: Llm.Message[] = [];
    for (const message of messages) {
      const added: Llm.ContentBlock[] = [];
      for (const image of imagesOf(message) ?? []) added.push(await this.#blockOf(image, options));
      const [first] = message.content;
      if (added.length === 0) whole.push(message);
      else if (first?.type !== "tool-result") whole.push({ ...message, content: [...message.content, ...added] });
      else whole.push({ ...message, content: [{ ...first, content: [...first.content, ...added] }] });
    }
    return whole;
  }

  async #blockOf(image: Image, options: Llm.GenerateOptions): Promise<Llm.ContentBlock> {
    if (options.purpose) return { type: "text", text: `\n${imageNote(image)}` };
    const block =
      this.#blocks.get(image.id) ??
      (await this.#save(image, options).catch(async (error): Promise<Llm.ContentBlock> => {
        await this.#stretch.network.warn(`${options.model} will not see ${imageNote(image)}: ${messageOf(error)}`);
        const why = "You cannot see it, as Harness cannot give it to you. Say so, and do not guess what it shows.";
        return { type: "text", text: `\n${imageNote(image, why)}` };
      }));
    this.#blocks.set(image.id, block);
    return block;
  }

  async #save({ id, mediaType }: Image, { provider, model }: Llm.GenerateOptions): Promise<Llm.ImageBlock> {
    const { agent, network } = this.#stretch;
    const { inputModalities } = await agent.ctx.llm.resolveModelInfo(provider, model);
    if (!inputModalities?.includes("image")) throw new Error("Harness does not list it as a model that takes images.");
    const store = agent.ctx.get("attachments");
    if (!store) throw new Error("Harness has no attachment store. Load one as a plugin.");
    const data = Buffer.from(await network.readImage(id), "base64");
    return { type: "image", attachment: await store.saveImage({ data, mediaType }) };
  }
}
