import type { fileRequests, ICheckoutSpec, ICheckpoint } from "@gadget/api";
import type { OpenCheckouts } from "../work/open-checkouts.ts";
import { type RequestHandlers, save, UNWATCHED } from "../work/request-handlers.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { describeFile, placeFile, readFileChunk, stageFileChunk } from "./checkout-files.ts";
import { listFolder } from "./list-folder.ts";
import { createFolder, deleteFile, moveFile } from "./rearrange.ts";
import { searchFiles } from "./search-files.ts";

type Names = keyof typeof fileRequests | "readFileChunk" | "stageFileChunk" | "placeFile";

export function fileHandlers(checkouts: OpenCheckouts): RequestHandlers<Names> {
  const open = async (spec: ICheckoutSpec): Promise<ICheckout> => (await checkouts.open(spec, UNWATCHED)).checkout;
  const change = (spec: ICheckoutSpec, make: (checkout: ICheckout) => Promise<void>): Promise<ICheckpoint> =>
    checkouts.use(spec, UNWATCHED, async ({ checkout }) => {
      await make(checkout);
      return save(checkout);
    });

  return {
    async listFolder({ checkout: spec, path, rescan }) {
      const checkout = await open(spec);
      if (rescan) await checkout.checkpoint();
      return listFolder(checkout, path);
    },
    describeFile: async ({ checkout, path }) => describeFile(await open(checkout), path),
    searchFiles: async ({ checkout, search }) => searchFiles((await open(checkout)).root, search),
    readFileChunk: async ({ checkout, path, offset }) => readFileChunk(await open(checkout), path, offset),
    async stageFileChunk({ checkout, uploadId, offset, base64 }) {
      await stageFileChunk(await open(checkout), uploadId, offset, Buffer.from(base64, "base64"));
      return { ok: true };
    },
    placeFile: ({ checkout, uploadId, path, sha256, isNew }) =>
      change(checkout, (held) => placeFile(held, uploadId, path, sha256, isNew)),
    createFolder: ({ checkout, path }) => change(checkout, ({ root }) => createFolder(root, path)),
    moveFile: ({ checkout, from, to }) => change(checkout, ({ root }) => moveFile(root, from, to)),
    deleteFile: ({ checkout, path }) => change(checkout, ({ root }) => deleteFile(root, path)),
  };
}
