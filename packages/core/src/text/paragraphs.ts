/** The parts that are not empty, as one text. */
export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
