import { useEffect, useEffectEvent, useRef } from "react";
import { useNavigate } from "react-router";
import { useOpenRequests } from "../approvals/open-questions.ts";
import { describeRequest } from "../home/describe-request.ts";
import { describeOutcome, pathOfOutcome, useInbox } from "../home/inbox.ts";
import { chatSessionPath } from "../service/addresses.ts";
import { useOpenTurns } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { holdLock, isWatchedInAnyTab } from "./locks.ts";
import { notificationStateOf } from "./permission.ts";

const BODY_CHARACTERS = 200;

interface INews {
  id: string;
  session?: string;
  /** For news that has no chat session to name it. */
  name?: string;
  path: string;
  text: string;
}

/** All that waits for the person. Undefined until it is known. */
function useNews(): INews[] | undefined {
  const done = useInbox().data;
  const turns = useOpenTurns().data;
  const { requests, isLoading } = useOpenRequests();
  if (!done || !turns || isLoading) return undefined;
  const asking = turns.flatMap(({ _id, session, project }) => {
    const asked = requests.get(_id);
    if (!asked) return [];
    const text = `Waiting for you: ${describeRequest(asked.request)}`;
    return { id: `${_id} ${asked.seq}`, session, path: chatSessionPath(project, session), text };
  });
  const ended = done.map((item) => {
    // A schedule that keeps failing for one reason is news once.
    const id = item.turn ?? `${item.schedule} ${item.error}`;
    return { ...item, id, path: pathOfOutcome(item), text: describeOutcome(item) };
  });
  return [...asking, ...ended];
}

/** Every tab follows the news, and the one that holds the lock notifies. What was there at the start is no news. */
export function useNotifier(): void {
  const { api, storage, user } = useServices();
  const navigate = useNavigate();
  const news = useNews();
  const known = useRef<Set<string>>(undefined);
  const isNotifier = useRef(false);

  useEffect(
    () =>
      holdLock(`gadget.notifier.${user._id}`, "exclusive", () => {
        isNotifier.current = true;
      }),
    [user._id],
  );

  const onWorkerMessage = useEffectEvent(({ data }: MessageEvent<{ path: string }>) => navigate(data.path));
  useEffect(() => {
    navigator.serviceWorker?.addEventListener("message", onWorkerMessage);
    return () => navigator.serviceWorker?.removeEventListener("message", onWorkerMessage);
  }, []);

  const notify = useEffectEvent(async ({ id, session, name: title = "", path, text }: INews) => {
    if (!isNotifier.current || notificationStateOf(storage) !== "on") return;
    if (session && (await isWatchedInAnyTab(session))) return;
    const name = session ? (await api.getChatSession({ id: session })).name : title;
    const options = {
      body: text.slice(0, BODY_CHARACTERS).toWellFormed(),
      tag: id,
      icon: "icons/192.png",
      data: { path },
    };
    // A phone shows only a service worker's.
    const worker = await navigator.serviceWorker?.getRegistration();
    if (worker?.active) return worker.showNotification(name, options);
    const notification = new Notification(name, options);
    notification.onclick = () => {
      notification.close();
      window.focus();
      navigate(path);
    };
  });

  useEffect(() => {
    if (!news) return;
    known.current ??= new Set(news.map(({ id }) => id));
    for (const item of news) {
      // Home still lists one that could not be shown.
      if (!known.current.has(item.id)) notify(item).catch(() => undefined);
      known.current.add(item.id);
    }
  }, [news]);
}
