import type { Image } from "../model/image.ts";

/** A width and a height. There is none if the file is cut off, and reading past its end throws. */
type Size = [number, number] | undefined;

function pngSize(file: Buffer): Size {
  return file.lastIndexOf("IEND") > 0 ? [file.readUInt32BE(16), file.readUInt32BE(20)] : undefined;
}

/** Walks the segments, since one of them may hold a thumbnail with a size of its own. */
function jpegSize(file: Buffer): Size {
  for (let at = 2; ;) {
    const marker = file.readUInt8(at + 1);
    if (file[at] !== 0xff || marker === 0xff) at++;
    else if (marker >> 4 !== 0xc || [0xc4, 0xc8, 0xcc].includes(marker)) at += 2 + file.readUInt16BE(at + 2);
    else return file.includes("ffd9", at, "hex") ? [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)] : undefined;
  }
}

function webpSize(file: Buffer): Size {
  if (file.length < file.readUInt32LE(4) + 8) return undefined;
  const kind = file.toString("latin1", 12, 16);
  if (kind === "VP8X") return [file.readUIntLE(24, 3) + 1, file.readUIntLE(27, 3) + 1];
  if (kind === "VP8 ") return [file.readUInt16LE(26) & 0x3fff, file.readUInt16LE(28) & 0x3fff];
  const bits = file.readUInt32LE(21);
  return kind === "VP8L" ? [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1] : undefined;
}

const FORMATS: { mediaType: Image["mediaType"]; start: RegExp; size(file: Buffer): Size }[] = [
  { mediaType: "image/png", start: /^\x89PNG\r\n/, size: pngSize },
  { mediaType: "image/jpeg", start: /^\xff\xd8\xff/, size: jpegSize },
  { mediaType: "image/gif", start: /^GIF8[79]a/, size: (file) => [file.readUInt16LE(6), file.readUInt16LE(8)] },
  { mediaType: "image/webp", start: /^RIFF.{4}WEBP/s, size: webpSize },
];

/** What people attach by mistake. */
const OTHERS = Object.entries({
  "a PDF": /^%PDF/,
  "a HEIC or AVIF image": /^.{4}ftyp(hei|mif1|avi)/s,
  "an SVG image": /<svg/,
  "a TIFF image": /^(II\*|MM.\*)/s,
  "a BMP image": /^BM/,
});

const headOf = (file: Buffer) => file.toString("latin1", 0, 256);
const formatOf = (file: Buffer) => FORMATS.find(({ start }) => start.test(headOf(file)));

/** Whether a file starts as a PNG, JPEG, GIF or WebP image does. Its first 12 bytes are enough. */
export const startsAsImage = (file: Buffer): boolean => formatOf(file) !== undefined;

/** An image's type and size, or what is wrong with it, in words that follow its name. */
export function measure(file: Buffer): Pick<Image, "mediaType" | "width" | "height"> | string {
  if (file.length === 0) return "is empty.";
  const format = formatOf(file);
  if (!format) {
    const other = OTHERS.find(([, start]) => start.test(headOf(file)))?.[0];
    return `is ${other ? `${other}, and ` : ""}not a PNG, JPEG, GIF or WebP image.`;
  }
  try {
    const [width, height] = format.size(file) ?? [];
    if (width && height) return { mediaType: format.mediaType, width, height };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return `starts as ${format.mediaType} does, but is cut off or damaged.`;
}
