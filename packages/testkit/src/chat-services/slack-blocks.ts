// Reads a message's Block Kit as Slack does.
import type { Chats, IContent } from "./wire.ts";

/** The parameters of all the methods. */
export interface ISlackCall {
  channel: string;
  user: string;
  ts: string;
  thread_ts?: string;
  text?: string;
  blocks?: string;
  unfurl_links?: string;
  unfurl_media?: string;
}

interface IElement {
  type: string;
  text?: string;
  url?: string;
  style?: { bold?: boolean; code?: boolean };
}

type Block =
  | { type: "rich_text"; elements: { type: string; elements: IElement[] }[] }
  | { type: "actions"; elements: { action_id: string; text: { text: string }; value: string }[] };

const ADDRESS = /https?:\/\/\S+/g;

export function readSlackMessage({ text = "", blocks = "[]" }: ISlackCall, chats: Chats, unfurls: boolean): IContent {
  chats.demand(text, "no_text");
  chats.demand(text.length <= 4000, "msg_too_long");
  chats.demand(blocks.length <= 13_000, "msg_blocks_too_long");
  chats.note("ping", text, /<[@!][^>]*>/g);
  if (unfurls) chats.note("preview", text, ADDRESS);

  const content: IContent = { text: "", code: [], bold: [], buttons: [] };
  const lines: string[] = [];
  for (const block of JSON.parse(blocks) as Block[]) {
    chats.demand(block.elements?.length, "invalid_blocks");
    if (block.type === "actions") {
      const ids = new Set(block.elements.map(({ action_id }) => action_id));
      chats.demand(ids.size === block.elements.length && ids.size <= 25, "invalid_blocks");
      for (const { text: label, value } of block.elements) {
        chats.demand(label.text && label.text.length <= 75 && value && value.length <= 2000, "invalid_blocks");
        content.buttons.push({ label: label.text, data: value });
      }
      continue;
    }
    for (const { type, elements } of block.elements) {
      chats.demand(elements.length, "invalid_blocks");
      const isCode = type === "rich_text_preformatted";
      const line = elements.map((element) => readElement(element, chats, unfurls && !isCode)).join("");
      lines.push(line);
      if (isCode) content.code.push(line);
      content.bold.push(...elements.flatMap(({ style, text }) => (style?.bold && text) || []));
    }
  }
  return { ...content, text: lines.join("\n").trim() };
}

/** A link element's own preview is not noted: a bot makes those on purpose. */
function readElement({ type, text, url, style }: IElement, chats: Chats, unfurls: boolean): string {
  if (type !== "text" && type !== "link") chats.sideEffects.push(`ping: ${type}`);
  if (url && text) chats.sideEffects.push(`hidden address: ${text}`);
  if (text && unfurls && !style?.code) chats.note("preview", text, ADDRESS);
  const shown = text ?? url;
  chats.demand(shown?.isWellFormed() && shown, "invalid_blocks");
  return shown;
}
