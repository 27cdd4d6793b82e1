import { pipeline } from "node:stream/promises";
import type { ICheckoutSpec, ICheckpoint, shippingRequests } from "@gadget/api";
import type { StreamHandlers } from "../link/streams.ts";
import type { OpenCheckouts } from "../work/open-checkouts.ts";
import { type RequestHandlers, save, UNWATCHED } from "../work/request-handlers.ts";
import type { ICheckout, IWorkspace } from "../workspace/workspace-api.ts";
import { commitChanges } from "./commit.ts";
import { openPullRequest } from "./forges/open-pull-request.ts";
import { cancelMerge, fetchTip, mergeBranch } from "./merge.ts";
import { openPatch, readUncommitted } from "./patch.ts";
import { notePushed, pushHead } from "./push.ts";
import { listCommits, readStatus } from "./status.ts";

export function shippingHandlers(
  workspace: IWorkspace,
  checkouts: OpenCheckouts,
): RequestHandlers<keyof typeof shippingRequests> {
  const open = async (spec: ICheckoutSpec): Promise<ICheckout> => (await checkouts.open(spec, UNWATCHED)).checkout;
  const change = (spec: ICheckoutSpec, work: (checkout: ICheckout) => Promise<unknown>): Promise<ICheckpoint> =>
    checkouts.use(spec, UNWATCHED, ({ checkout }) => work(checkout).then(() => save(checkout)));

  return {
    readBaseBranch: async ({ checkout: spec }) => ({ baseBranch: (await open(spec)).history.start.baseBranch }),
    readBranchStatus: async ({ checkout: spec, pushed }) => readStatus(await open(spec), spec.gitUrl, pushed),
    readUncommitted: async ({ checkout: spec }) => ({ diff: await readUncommitted(await open(spec)) }),
    commitChanges: ({ checkout: spec, message }) =>
      change(spec, (checkout) => commitChanges(checkout, message, spec.author)),
    async fetchBranch({ checkout: spec, branch }) {
      const checkout = await open(spec);
      const tip = await fetchTip(checkout.history, spec, branch);
      return { tip, commits: await listCommits(checkout.history, tip, (await checkout.checkpoint()).head) };
    },
    mergeBranch: ({ checkout: spec, branch, base }) =>
      checkouts.use(spec, UNWATCHED, async ({ checkout }) => ({
        outcome: await mergeBranch(checkout, spec, branch, base),
        checkpoint: await save(checkout),
      })),
    cancelMerge: ({ checkout: spec }) => change(spec, cancelMerge),
    async pushHead(push) {
      const { checkout: spec, checkpoint, isElsewhere } = push;
      if (isElsewhere) await workspace.withUploaded(spec, checkpoint, (gitDir) => pushHead(gitDir, push));
      else await pushHead((await open(spec)).history.gitDir, push);
      return { ok: true };
    },
    // It changes no file, so a turn that began during the push is no obstacle.
    async notePushed({ checkout: spec, pushed }) {
      const checkout = await open(spec);
      await notePushed(checkout, pushed);
      return save(checkout);
    },
    openPullRequest,
  };
}

export function shippingStreams(checkouts: OpenCheckouts): Pick<StreamHandlers, "patch"> {
  return {
    async patch({ checkout: spec }, stream) {
      const patch = await openPatch((await checkouts.open(spec, UNWATCHED)).checkout);
      // A failure destroys the stream, which is how the service hears of it.
      pipeline(patch, stream.resume()).catch(() => undefined);
    },
  };
}
