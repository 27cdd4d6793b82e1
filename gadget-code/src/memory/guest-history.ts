import { type ITurnHistory, withoutUserFacts } from "@gadget/api";

/**
 * For another person's drone. A chat session that is moved, forked or imported there has notes of its user's facts for
 * all projects, which no transcript shows. An emptied note stays, since a compaction counts the messages that it keeps.
 */
export function historyForGuest(history: ITurnHistory): ITurnHistory {
  return {
    ...history,
    earlierMessages: history.earlierMessages.map((message) =>
      message.role === "user" ? { ...message, content: withoutUserFacts(message.content) } : message,
    ),
    events: history.events.map((event) =>
      "pinned" in event && event.pinned ? { ...event, pinned: withoutUserFacts(event.pinned) } : event,
    ),
  };
}
