import { useEffect, useSyncExternalStore } from "react";
import { useInbox } from "../home/inbox.ts";
import { useIsLinkLost, useServices } from "../service/services.ts";
import { holdLock, watchingLock } from "./locks.ts";

const EVENTS = ["focus", "blur", "visibilitychange"];

function followFocus(onChange: () => void): () => void {
  for (const name of EVENTS) window.addEventListener(name, onChange);
  return () => {
    for (const name of EVENTS) window.removeEventListener(name, onChange);
  };
}

/** While this tab is in front and shows a chat session, that one's news is read, and no tab notifies of it. */
export function useWatchedSession(shown: string | undefined): void {
  const { api } = useServices();
  const isLinkLost = useIsLinkLost();
  const isInFront = useSyncExternalStore(followFocus, () => !document.hidden && document.hasFocus());
  const sessionId = isInFront ? shown : undefined;
  const through = useInbox().data?.find(({ session }) => sessionId && session === sessionId)?.endedAt;

  useEffect(() => (sessionId ? holdLock(watchingLock(sessionId), "shared") : undefined), [sessionId]);
  useEffect(() => {
    // After a failure it stays unread, until the link is back or it is opened again.
    if (through && !isLinkLost) api.markInboxRead({ body: { sessionId, through } }).catch(() => undefined);
  }, [api, sessionId, through, isLinkLost]);
}
