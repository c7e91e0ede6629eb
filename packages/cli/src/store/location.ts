import { dirname, join } from "node:path";
import { storePath } from "datanet";

/** Where the store is. One that the user has `named` is trusted; one that was merely found here is not. */
export interface Location {
  path: string;
  named: boolean;
}

/** The store of `--store`, of `DATANET_STORE`, or of the working directory. */
export const locate = (given: string | undefined): Location => ({
  path: storePath(given),
  named: Boolean(given || process.env.DATANET_STORE?.trim()),
});

/** Where Harness keeps the sessions of this store's conversations. */
export const harnessFolder = ({ path }: Location): string => join(dirname(path), "harness");
