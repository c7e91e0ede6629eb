export const inject = ["agents"];

/** Hands a test Harness's context, to act as one of its front ends. */
export const apply = (ctx, { take }) => void take(ctx);
