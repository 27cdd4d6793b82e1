// Styles go beside the text as entities, so Telegram parses nothing and there is nothing to escape.
import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { IButton } from "../../channel.ts";
import { type IMarkup, inRows } from "../layout/lay-out.ts";
import { type ISpan, type Style, textOf } from "../layout/spans.ts";

type EntityType = "bold" | "italic" | "strikethrough" | "code" | "pre";

const LONGEST_TEXT = 4096;
/** Telegram ignores the entities after these, which would uncover the names below. */
const MOST_ENTITIES = 100;
const ROW_WIDTH = 36;
const NARROWEST_BUTTON = 9;
/** Outside code, Telegram makes a ping of `@name`, and of `/name` a command that one tap sends. */
const NAME_OR_COMMAND = /(?:(?<!\w)@|(?<![\w/])\/)\w+(?:[./@-]\w+)*/g;
const ENTITY_TYPES: Partial<Record<Style, EntityType>> = {
  bold: "bold",
  italic: "italic",
  strike: "strikethrough",
  code: "code",
  codeBlock: "pre",
};

export const TELEGRAM_MARKUP: IMarkup<{ text: string; entities: MessageEntity[] }> = {
  write(spans) {
    const text = textOf(spans);
    const types = typesOfUnits(spans, text);
    const entities: MessageEntity[] = [];
    types.forEach((type, offset) => {
      const last = entities.at(-1);
      if (type && last && type === types[offset - 1]) last.length++;
      else if (type) entities.push({ type, offset, length: 1 });
    });
    return { text, entities };
  },
  isWithinLimits: ({ text, entities }) => text.length <= LONGEST_TEXT && entities.length <= MOST_ENTITIES,
};

/** The entity that each UTF-16 unit is in. Telegram looks for names in the whole text, whatever styles they cross. */
function typesOfUnits(spans: ISpan[], text: string): (EntityType | undefined)[] {
  const types = new Array<EntityType | undefined>(text.length);
  let offset = 0;
  for (const span of spans) {
    types.fill(ENTITY_TYPES[span.style], offset, offset + span.text.length);
    offset += span.text.length;
  }
  for (const { 0: name, index } of text.matchAll(NAME_OR_COMMAND)) {
    if (types[index] !== "pre") types.fill("code", index, index + name.length);
  }
  return types;
}

/** A phone cuts the labels that share a row, so long ones get a row each. */
export function keyboardOf(buttons: IButton[]): InlineKeyboardMarkup {
  const keys = buttons.map(({ label, data, tone }) => ({ text: label, callback_data: data, style: tone }));
  const longest = Math.max(NARROWEST_BUTTON, ...buttons.map(({ label }) => label.length));
  const perRow = Math.max(1, Math.floor(ROW_WIDTH / longest));
  return { inline_keyboard: inRows(keys, perRow) };
}
