// What a `compacted` event does to the model's context. It cuts only between exchanges, so no call loses its result.
import type { IChatMessage } from "../chat-messages.ts";

export interface ICompaction {
  keptExchanges: number;
  summary?: string;
  pinned?: string;
}

/** Below this, a result costs about as much as the words that would replace it. */
const SHORT_RESULT = 200;
const HIDDEN = "[Old output, hidden to save room. Make the call again if you need it.]";
const SUMMARY_HEADING = "[Note from Gadget Code: earlier messages were replaced by this summary, to save room.]";

/** An exchange is a user's message, or a reply with its results. */
export function exchangesOf(messages: readonly IChatMessage[]): IChatMessage[][] {
  const exchanges: IChatMessage[][] = [];
  for (const message of messages) {
    if (message.role === "tool") exchanges.at(-1)?.push(message);
    else exchanges.push([message]);
  }
  return exchanges;
}

/** `requests` are what the model was asked to do in this turn. They stay word for word. */
export function applyCompaction(
  messages: readonly IChatMessage[],
  requests: ReadonlySet<IChatMessage>,
  { keptExchanges, summary, pinned }: ICompaction,
): IChatMessage[] {
  const exchanges = exchangesOf(messages);
  const cut = Math.max(0, exchanges.length - keptExchanges);
  const older = exchanges.slice(0, cut).flat();
  const reduced: IChatMessage[] =
    summary === undefined
      ? older.map((message) => (requests.has(message) ? message : withoutBulk(message)))
      : [
          ...(pinned ? [{ role: "user" as const, content: pinned }] : []),
          ...older.filter((message) => requests.has(message)),
          { role: "user", content: `${SUMMARY_HEADING}\n${summary}` },
        ];
  return [...reduced, ...exchanges.slice(cut).flat()].map((message) =>
    message.role === "assistant" ? { ...message, inputTokens: undefined } : message,
  );
}

function withoutBulk(message: IChatMessage): IChatMessage {
  if (message.role === "user" && message.images?.length) return { role: "user", content: message.content };
  return message.role === "tool" && message.content.length > SHORT_RESULT ? { ...message, content: HIDDEN } : message;
}
