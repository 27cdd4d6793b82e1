import type { OpenCheckouts } from "../work/open-checkouts.ts";
import { type RequestHandlers, save, UNWATCHED } from "../work/request-handlers.ts";
import { Review } from "./review.ts";

export function reviewHandlers(checkouts: OpenCheckouts): RequestHandlers<"listChanges" | "readDiff" | "revertChange"> {
  const review = new Review();
  return {
    listChanges: async ({ checkout: spec, scope, path }) =>
      review.list((await checkouts.open(spec, UNWATCHED)).checkout, scope, path),
    readDiff: async ({ checkout: spec, query }) => review.diff((await checkouts.open(spec, UNWATCHED)).checkout, query),
    revertChange: ({ checkout: spec, scope, revert }) =>
      checkouts.use(spec, UNWATCHED, async ({ checkout }) => {
        const note = await review.revert(checkout, scope, revert);
        return { checkpoint: await save(checkout), note };
      }),
  };
}
