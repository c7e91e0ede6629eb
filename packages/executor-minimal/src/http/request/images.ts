import { DataNetError, type Image, type ModelRequest } from "@datanet/core";
import { imageNote } from "@datanet/core/internal";

/** What an image adds to a message, in any provider's form: its name if it has one, and its bytes as base64. */
export function imageParts<Part>(
  images: readonly Image[] | undefined,
  imageData: ModelRequest["imageData"],
  partOf: (image: Image, base64: string) => Part,
): (Part | { type: "text"; text: string })[] {
  return (images ?? []).flatMap((image) => {
    const base64 = imageData?.[image.id];
    if (!base64) throw new DataNetError("unknown-image", `The request's imageData lacks ${imageNote(image)}.`);
    const part = partOf(image, base64);
    return image.name ? [{ type: "text" as const, text: `[Image ${image.name}]` }, part] : [part];
  });
}
