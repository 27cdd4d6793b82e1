import {
  GadgetError,
  hasCode,
  type IChangesPage,
  type IDiffPage,
  type IDiffQuery,
  type IRevert,
  type IReviewScope,
} from "@gadget/api";
import pLimit from "p-limit";
import { crossedBetween } from "../workspace/tree-diff.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { changesBetween, type IChange, pageAround } from "./changed-files.ts";
import { readDiff } from "./diff-page.ts";
import { revertChange } from "./revert.ts";

/** Each holds two versions of a file in memory. */
const DIFFS_AT_ONCE = 4;

export class Review {
  readonly #limit = pLimit(DIFFS_AT_ONCE);

  async list(checkout: ICheckout, scope: IReviewScope, path: string): Promise<IChangesPage> {
    const files = (await changesIn(checkout, scope)).map(({ file }) => file);
    return pageAround(files, path);
  }

  diff(checkout: ICheckout, query: IDiffQuery): Promise<IDiffPage> {
    return this.#limit(() => checkout.inspect([], ({ gitDir }) => readDiff(gitDir, query)));
  }

  async revert(checkout: ICheckout, scope: IReviewScope, revert: IRevert): Promise<string> {
    return revertChange(checkout, await changesIn(checkout, scope), revert);
  }
}

async function changesIn(checkout: ICheckout, scope: IReviewScope): Promise<IChange[]> {
  if (scope.kind === "turn") return changesOfTurn(checkout, scope);
  if (!scope.isWorking) await checkout.checkpoint();
  // The start is the base as it is checked out, with any line endings that .gitattributes converts.
  return checkout.inspect([], ({ gitDir, start, latest }) => changesBetween(gitDir, start.tree, latest.tree));
}

async function changesOfTurn(checkout: ICheckout, { from, to }: IReviewScope & { kind: "turn" }): Promise<IChange[]> {
  try {
    const [changes, crossed] = await checkout.inspect([from, to], ({ gitDir }) =>
      Promise.all([changesBetween(gitDir, from.tree, to.tree), crossedBetween({ gitDir }, from, to)]),
    );
    // A file that has only become ignored is not deleted.
    return changes.filter((change) => change.to || !crossed.has(change.path));
  } catch (cause) {
    if (!hasCode(cause, "conflict")) throw cause;
    const message =
      "This turn's checkpoints cannot be found. Its work may still show among the whole branch's changes.";
    throw new GadgetError("not_found", message, { cause });
  }
}
