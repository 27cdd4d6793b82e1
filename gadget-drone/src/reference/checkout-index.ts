import { setTimeout as sleep } from "node:timers/promises";
import {
  countOf,
  type IReferenceHit,
  type ITreeChange,
  type ITreeReply,
  REFERENCE_LIMITS,
  wholeNumber,
} from "@gadget/api";
import pLimit from "p-limit";
import type { IWork } from "../work/work.ts";
import { type ISelection, selectFiles } from "./select-files.ts";
import { Upload } from "./upload.ts";

/** How long a search waits for the indexing. */
const PATIENCE_MS = 10_000;
const READING_ON = 'A document is not a file. To read it from a line on, recall "NAME:LINE" in reference.';

export interface IReference {
  /** Best first. */
  passages: IReferenceHit[];
  /** For the model: why files may be missing, or how to read on. */
  notice?: string;
}

/** Keeps the service's index in step with one checkout, and searches it. */
export class CheckoutIndex {
  /** The service holds one tree for a chat session, so a search must come before the next tree is told. */
  readonly #inTurn = pLimit(1);
  #told: { tree: string; selection: ISelection } | undefined;
  #upload: Upload | undefined;

  find(work: IWork, query: string, signal: AbortSignal): Promise<IReference> {
    const askedAt = performance.now();
    return this.#inTurn(async () => {
      // Searches that were made together wait together.
      const patience = Math.max(0, askedAt + PATIENCE_MS - performance.now());
      const { selection, upload } = await this.#update(work, signal);
      await Promise.race([upload.ended, sleep(patience, undefined, { signal, ref: false })]);
      const gaps = gapsOf(selection, upload);
      const { items } = await work.http.searchReference(work.order, query, signal);
      const hasDocument = items.some(({ kind }) => kind === "document");
      const notice = [...gaps, ...(hasDocument ? [READING_ON] : [])].join(" ");
      return { passages: items, ...(notice && { notice }) };
    });
  }

  async #update(work: IWork, signal: AbortSignal): Promise<{ selection: ISelection; upload: Upload }> {
    const { checkout } = work.open;
    const { tree } = await checkout.checkpoint();
    const selection =
      tree === this.#told?.tree ? this.#told.selection : await selectFiles(checkout.history.gitDir, tree, signal);
    const tell = async (change: ITreeChange): Promise<ITreeReply["missing"]> =>
      (await work.http.tellTree(work.order, change, signal)).missing;

    this.#upload?.stop();
    // At first this is a guess that the service knows the tree, from another chat session or an earlier turn.
    const missing = new Set(
      (await tell(changeBetween(this.#told?.selection ?? selection, selection))) ??
        (await tell({ from: null, added: [...selection.files.keys()], removed: [] })),
    );
    this.#told = { tree, selection };
    const files = [...selection.files].filter(([version]) => missing.has(version));
    this.#upload = new Upload(work, files);
    return { selection, upload: this.#upload };
  }
}

function changeBetween(from: ISelection, to: ISelection): ITreeChange {
  const onlyIn = (one: ISelection, other: ISelection): string[] =>
    [...one.files.keys()].filter((version) => !other.files.has(version));
  return { from: from.digest, added: onlyIn(to, from), removed: onlyIn(from, to) };
}

function gapsOf({ files, overLimit }: ISelection, { filesLeft, failure }: Upload): string[] {
  const share = `Only ${wholeNumber(files.size - filesLeft)} of ${countOf(files.size, "file")} are indexed so far.`;
  const limits = `${wholeNumber(REFERENCE_LIMITS.files)} files or ${REFERENCE_LIMITS.treeBytes / 2 ** 20} MB`;
  return [
    ...(filesLeft > 0 ? [share, failure ?? "Indexing goes on: ask again later, or use search."] : []),
    ...(overLimit > 0
      ? [`The index holds ${limits}, docs first, which leaves out ${countOf(overLimit, "file")}. Use search for those.`]
      : []),
  ];
}
