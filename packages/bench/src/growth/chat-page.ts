import type { IChatSession } from "@gadget/api";
import type { Stack } from "@gadget/testkit";
import type { IPageAddress } from "../browser.ts";
import { upTo } from "./samples.ts";

export function addressOf(stack: Stack, session: IChatSession): IPageAddress {
  return {
    url: `${stack.url}/projects/${session.project}/chat-session/${session._id}`,
    headers: { authorization: `Bearer ${stack.user.token}` },
  };
}

export function codeLine(index: number): string {
  return `export const total${index} = (items: IItem[]) => sum(items, "cents") * ${index};\n`;
}

export function listItem(index: number): string {
  return `- Caller ${index} of \`total\` still passes **dollars**, and needs a change.\n`;
}

/** A heading, a paragraph, a list and a code block. */
export function section(index: number): string {
  const prose = "The cart keeps its total in *cents*, so the discount now rounds once, after tax.";
  const code = upTo(6).map(codeLine).join("");
  return `## Part ${index}\n\n${prose}\n\n${upTo(3).map(listItem).join("")}\n\`\`\`ts\n${code}\`\`\`\n\n`;
}

/** The first `count` pieces, of four characters each, of a text that goes on part by part. */
export function piecesOf(count: number, partOf: (index: number) => string): string[] {
  let text = "";
  for (let index = 0; text.length < 4 * count; index++) text += partOf(index);
  return upTo(count).map((index) => text.slice(4 * index, 4 * index + 4));
}
