import type { IBlock } from "../channel.ts";

export function heading(...parts: (string | false | undefined)[]): IBlock {
  return { kind: "heading", text: parts.filter(Boolean).join(" · ") };
}

/** No block when there is no line. */
export function lines(...texts: (string | false | undefined)[]): IBlock[] {
  const text = texts.filter(Boolean).join("\n");
  return text ? [{ kind: "text", text }] : [];
}

export function linkTo(serverUrl: string, session: { _id: string; project: string }): IBlock {
  const url = `${serverUrl}/projects/${session.project}/chat-session/${session._id}`;
  return { kind: "link", text: "Open the chat session", url };
}
