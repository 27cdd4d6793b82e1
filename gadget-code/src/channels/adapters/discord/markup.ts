import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPatchAPIChannelMessageJSONBody,
} from "discord.js";
import type { IButton, IOutgoingMessage } from "../../channel.ts";
import { type IMarkup, inRows, layOut } from "../layout/lay-out.ts";
import type { ISpan, Style } from "../layout/spans.ts";

const LONGEST_TEXT = 2000;
const BUTTONS_IN_A_ROW = 5;
/** It takes no room, and keeps two marks from being read as one. */
const GAP = "\u200b";
const MARKS: Partial<Record<Style, string>> = { bold: "**", italic: "*", strike: "~~" };
/** The library's `escapeMarkdown` goes by pairs of marks, and so leaves one that pairs with the next span's. */
const MARKUP = /[\\*_~|`<>[@]|:(?=\S|$)|(?<=^ *)[#-]/gm;
const TONES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

export const DISCORD_MARKUP: IMarkup<string> = {
  write: (spans) =>
    spans.map((span, index) => (index && areBothMarked(span, spans[index - 1]) ? GAP : "") + write(span)).join(""),
  isWithinLimits: (content) => content.length <= LONGEST_TEXT,
};

function areBothMarked(span: ISpan, previous?: ISpan): boolean {
  return span.style !== "plain" && previous?.style !== "plain";
}

function write({ text, style }: ISpan): string {
  // A pair of marks with nothing between them would pair with later ones instead.
  if (!text.trim()) return text;
  // Nothing escapes a backtick in a block, so no three may touch.
  if (style === "codeBlock") return `\`\`\`\n${text.replace(/`(?=`)/g, `\`${GAP}`)}\n\`\`\``;
  if (style === "code" && !text.includes("`")) return `\`${text}\``;
  if (style === "address" || style === "link") return `<${text}>`;
  const mark = MARKS[style] ?? "";
  return text.replace(MARKUP, "\\$&").replace(/\S(?:.*\S)?/g, `${mark}$&${mark}`);
}

export function bodyOf(message: IOutgoingMessage): RESTPatchAPIChannelMessageJSONBody {
  const { body: content, buttons } = layOut(message, DISCORD_MARKUP);
  const components = componentsOf(buttons);
  return { content, components, allowed_mentions: { parse: [] }, flags: MessageFlags.SuppressEmbeds };
}

function componentsOf(buttons: IButton[]): APIActionRowComponent<APIButtonComponentWithCustomId>[] {
  const components = buttons.map(
    ({ label, data, tone }, index): APIButtonComponentWithCustomId => ({
      type: ComponentType.Button,
      style: tone ? TONES[tone] : ButtonStyle.Secondary,
      label,
      // Discord refuses two buttons with one id.
      custom_id: `${index}:${data}`,
    }),
  );
  return inRows(components, BUTTONS_IN_A_ROW).map((row) => ({ type: ComponentType.ActionRow, components: row }));
}

export function dataOf(customId: string): string {
  return customId.slice(customId.indexOf(":") + 1);
}
