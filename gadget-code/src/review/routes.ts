import type { Handlers } from "../http/handlers.ts";
import type { Reviews } from "./reviews.ts";

export function reviewRoutes(reviews: Reviews): Handlers<"listChanges" | "readDiff" | "revertChange"> {
  return {
    listChanges: ({ user, id, query }) => reviews.list(user._id, id, query.turnId, query.path),
    readDiff: ({ user, id, query }) => reviews.diff(user._id, id, query),
    revertChange: ({ user, id, body: { turnId, ...revert } }) => reviews.revert(user._id, id, turnId, revert),
  };
}
