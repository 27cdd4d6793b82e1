import type { IChange } from "@gadget/api";
import type { QueryClient, QueryKey } from "@tanstack/react-query";

/** Fetches again what `change` made stale. */
export function applyChange(queryClient: QueryClient, change: IChange): void {
  for (const query of keysOf(change).flatMap((queryKey) => queryClient.getQueryCache().findAll({ queryKey }))) {
    const invalidate = (): Promise<void> =>
      queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false });
    // An answer on its way may predate the change. Waiting for it also makes a burst of changes one more request.
    void Promise.resolve(query.promise).then(invalidate, invalidate);
  }
}

function keysOf(change: IChange): QueryKey[] {
  switch (change.kind) {
    case "drones":
      return [["drones"]];
    case "providers":
      return [["providers"]];
    case "projects":
      return [["projects"], ["sessions"], ["session"], ["openTurns"], ["inbox"]];
    case "session":
      return [["session", change.sessionId], ["checkout", change.sessionId], ["sessions"], ["openTurns"], ["inbox"]];
    case "inbox":
      return [["inbox"]];
    case "checkout":
      return [["checkout", change.sessionId]];
    default:
      return [[]];
  }
}
