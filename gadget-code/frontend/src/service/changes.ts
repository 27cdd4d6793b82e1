import type { IChange } from "@gadget/api";
import type { Query, QueryClient, QueryKey } from "@tanstack/react-query";

/** Fetches again what `change` made stale. */
export function applyChange(queryClient: QueryClient, change: IChange): void {
  const cache = queryClient.getQueryCache();
  const stale = keysOf(change).flatMap((queryKey) => cache.findAll({ queryKey }));
  // A panel may have failed for want of the drone that is now back.
  if (change.kind === "drones") stale.push(...cache.findAll({ queryKey: ["checkout"], predicate: hasFailed }));
  for (const query of stale) {
    const invalidate = (): Promise<void> =>
      queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false });
    // An answer on its way may predate the change. Waiting for it also makes a burst of changes one more request.
    void Promise.resolve(query.promise).then(invalidate, invalidate);
  }
}

function hasFailed({ state }: Query): boolean {
  return state.status === "error";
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
      return [
        ["session", change.sessionId],
        ["checkout", change.sessionId],
        ["sessions"],
        ["openTurns"],
        ["inbox"],
        ["races"],
        ["schedules"],
        ["fileIndex"],
      ];
    case "races":
      return [["races"], ["scoreboard"]];
    case "schedules":
      return [["schedules"], ["inbox"]];
    case "facts":
      return [["facts"]];
    case "channels":
      return [["channels"]];
    case "reference":
      return [["reference"], ["fileIndex"]];
    case "inbox":
      return [["inbox"]];
    case "checkout":
      return [["checkout", change.sessionId]];
    default:
      return [[]];
  }
}
