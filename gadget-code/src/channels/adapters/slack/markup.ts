// Rich text, whose elements Slack shows as they are. Its mrkdwn has no way to escape a backtick or a star.
import type { types } from "@slack/bolt";
import type { IButton } from "../../channel.ts";
import type { IMarkup } from "../layout/lay-out.ts";
import { type ISpan, lineOf, type Style, textOf } from "../layout/spans.ts";

export interface ISlackBody {
  richText: types.RichTextBlock;
  shown: string;
}

const LONGEST_TEXT = 4000;
/** Slack refuses blocks of about 13,000 characters in all, and buttons need some of those. */
const LONGEST_JSON = 9000;
const LONGEST_NOTIFICATION = 150;
const STYLES: Partial<Record<Style, types.RichTextText["style"]>> = {
  bold: { bold: true },
  italic: { italic: true },
  strike: { strike: true },
  code: { code: true },
  // An edit cannot turn previews off, and Slack fetches none for code.
  address: { code: true },
};

export const SLACK_MARKUP: IMarkup<ISlackBody> = {
  write: (spans) => ({ richText: { type: "rich_text", elements: sectionsOf(spans) }, shown: textOf(spans) }),
  isWithinLimits: ({ richText, shown }) =>
    shown.length <= LONGEST_TEXT && JSON.stringify(richText).length <= LONGEST_JSON,
};

function sectionsOf(spans: ISpan[]): types.RichTextBlockElement[] {
  const sections: types.RichTextBlockElement[] = [];
  spans.forEach(({ text, style }, index) => {
    if (style === "codeBlock") {
      sections.push({ type: "rich_text_preformatted", elements: [{ type: "text", text }] });
      return;
    }
    // A section starts a line by itself.
    if (spans[index - 1]?.style === "codeBlock") text = text.replace(/^\n/, "");
    if (spans[index + 1]?.style === "codeBlock") text = text.replace(/\n *$/, "");
    if (!text) return;
    const element: types.RichTextElement =
      style === "link" ? { type: "link", url: text } : { type: "text", text, style: STYLES[style] };
    const last = sections.at(-1);
    if (last?.type === "rich_text_section") last.elements.push(element);
    else sections.push({ type: "rich_text_section", elements: [element] });
  });
  return sections;
}

export function contentOf(
  { richText, shown }: ISlackBody,
  buttons: IButton[],
): { text: string; blocks: types.KnownBlock[]; parse: "none" } {
  const elements = buttons.map(
    ({ label, data, tone }, index): types.Button => ({
      type: "button",
      action_id: `button-${index}`,
      text: { type: "plain_text", text: label, emoji: false },
      value: data,
      style: tone,
    }),
  );
  const blocks: types.KnownBlock[] = elements.length ? [richText, { type: "actions", elements }] : [richText];
  return { text: notificationOf(shown), blocks, parse: "none" };
}

/** Slack does parse this text, so it gets no address to fetch and no bracket to make a ping of. */
function notificationOf(shown: string): string {
  return lineOf(shown.replace(/:\/\/\S*/g, ":…"), LONGEST_NOTIFICATION)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
