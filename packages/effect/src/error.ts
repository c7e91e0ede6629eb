/** A failure that DataNet expects. `code` is stable, for programs; `message` says what to do, for people. */
export class DataNetError extends Error {
  override name = "DataNetError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The text of whatever was thrown. */
export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));
