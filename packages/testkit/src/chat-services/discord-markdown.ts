// Reads a message's text as Discord's apps do: at each position, the first rule that matches takes it.
import type { Chats, IContent } from "./wire.ts";

type IShown = Omit<IContent, "buttons">;

const RULES = {
  escape: /\\([^0-9A-Za-z\s])/y,
  codeBlock: /```(?:[a-z0-9_+\-.#]+?\n)?\n*([^\n].*?)\n*```/isy,
  code: /(?<ticks>`+)(.*?[^`])\k<ticks>(?!`)/sy,
  address: /<([^: >]+:\/[^ >]+)>/y,
  bareAddress: /(https?:\/\/[^\s<]+[^<.,:;"')\]\s])/y,
  maskedLink: /\[([^\]]*)\]\(\s*<?https?:[^)]*\)/y,
  spoiler: /\|\|(.+?)\|\|/sy,
  bold: /\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy,
  italic: /\*(?=\S)((?:\*\*|\\.|[^*\\])+?)\*(?!\*)/sy,
  underscored: /(?<!\w)_+((?:\\.|[^\\_])+?)_+\b/sy,
  strike: /~~((?:\\.|[^\\])+?)~~(?!_)/sy,
  lineMark: /(?<=^ *)(?:#{1,3}|-#|>|>>>|-|\*) ()/my,
  token: /<(?:[@#][!&]?\d+|t:\d+[^>]*|a?:\w+:\d+)>()/y,
  character: /(.)/sy,
};

export function readDiscordMarkdown(source: string, chats: Chats): IShown {
  const shown: IShown = { text: "", code: [], bold: [] };
  for (let position = 0; position < source.length; ) {
    for (const [rule, pattern] of Object.entries(RULES)) {
      pattern.lastIndex = position;
      const match = pattern.exec(source);
      if (!match) continue;
      position += match[0].length;
      const inner = match.at(-1) ?? "";
      const isNested = ["bold", "italic", "underscored", "strike", "maskedLink"].includes(rule);
      // A zero-width space takes no room.
      const text = isNested ? readDiscordMarkdown(inner, chats).text : inner.replaceAll("\u200b", "");
      if (rule === "maskedLink") chats.sideEffects.push(`hidden address: ${text}`);
      if (rule === "codeBlock") shown.code.push(text);
      if (rule === "bold") shown.bold.push(text);
      shown.text += rule === "spoiler" ? "█" : text;
      break;
    }
  }
  return shown;
}
