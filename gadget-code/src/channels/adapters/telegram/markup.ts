// Styles go beside the text as entities, so Telegram parses nothing and there is nothing to escape.
import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { IButton } from "../../channel.ts";
import { type IMarkup, inRows } from "../layout/lay-out.ts";
import { type ISpan, merge, type Style, textOf } from "../layout/spans.ts";

const LONGEST_TEXT = 4096;
/** Telegram ignores the entities after these, which would uncover the names below. */
const MOST_ENTITIES = 100;
const ROW_WIDTH = 36;
const NARROWEST_BUTTON = 9;
/** Outside code, Telegram makes a ping of `@name`, and of `/name` a command that one tap sends. */
const NAME_OR_COMMAND = /(?:(?<!\w)@|(?<![\w/])\/)\w+(?:[./@-]\w+)*/g;
const ENTITY_TYPES: Partial<Record<Style, "bold" | "italic" | "strikethrough" | "code" | "pre">> = {
  bold: "bold",
  italic: "italic",
  strike: "strikethrough",
  code: "code",
  codeBlock: "pre",
};

export const TELEGRAM_MARKUP: IMarkup<{ text: string; entities: MessageEntity[] }> = {
  write(spans) {
    const entities: MessageEntity[] = [];
    let offset = 0;
    for (const { text, style } of withNamesAsCode(spans)) {
      const type = ENTITY_TYPES[style];
      if (type) entities.push({ type, offset, length: text.length });
      offset += text.length;
    }
    return { text: textOf(spans), entities };
  },
  isWithinLimits: ({ text, entities }) => text.length <= LONGEST_TEXT && entities.length <= MOST_ENTITIES,
};

/** Telegram looks for them in the whole text, whatever styles they cross. */
function withNamesAsCode(spans: ISpan[]): ISpan[] {
  const units = spans.flatMap(({ text, style }) => text.split("").map((unit): ISpan => ({ text: unit, style })));
  for (const { 0: name, index } of textOf(spans).matchAll(NAME_OR_COMMAND)) {
    for (const unit of units.slice(index, index + name.length)) {
      if (unit.style !== "codeBlock") unit.style = "code";
    }
  }
  return merge(units);
}

/** A phone cuts the labels that share a row, so long ones get a row each. */
export function keyboardOf(buttons: IButton[]): InlineKeyboardMarkup {
  const keys = buttons.map(({ label, data, tone }) => ({ text: label, callback_data: data, style: tone }));
  const longest = Math.max(NARROWEST_BUTTON, ...buttons.map(({ label }) => label.length));
  const perRow = Math.max(1, Math.floor(ROW_WIDTH / longest));
  return { inline_keyboard: inRows(keys, perRow) };
}
