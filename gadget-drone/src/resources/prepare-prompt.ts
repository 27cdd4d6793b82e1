import type { IAttachment, IPrompt } from "@gadget/api";
import { IMAGE_TOKENS } from "../agent/compaction/measure.ts";
import { type IAttachmentParts, receiveAttachments } from "./attachments.ts";
import type { ICommand } from "./catalog.ts";
import { encloseMention, frameBytesOf, type IEnclosure, writeEnclosures } from "./enclosures.ts";
import { roomIn } from "./excerpts.ts";
import { type IMention, mentionsIn } from "./mentions.ts";
import { orReport } from "./repository.ts";
import type { ISources } from "./sources.ts";
import { fillIn, invocationIn } from "./templates.ts";

export interface IPreparedPrompt {
  /** Absent when the prompt needed nothing filled in. */
  message?: string;
  images: IAttachment[];
}

export interface IPromptParts extends Pick<ISources, "root" | "window">, IAttachmentParts {
  findCommand(name: string): Promise<ICommand | undefined>;
  instructionsFor(paths: string[]): Promise<string>;
}

/** For all the text that is added to a prompt, and as much again for its images. Compaction cannot shorten either. */
const SHARE = 1 / 4;

export async function preparePrompt({ prompt, attachments }: IPrompt, parts: IPromptParts): Promise<IPreparedPrompt> {
  const room = roomIn(parts.window(), SHARE);
  const request = await withTemplate(prompt, parts, room);
  const mentions = await mentionsIn(parts.root, request);
  const instructions = await parts.instructionsFor(mentions.map(({ path }) => path));
  const left = room - (Buffer.byteLength(request + instructions) - Buffer.byteLength(prompt));

  const mostImages = Math.max(1, Math.floor((parts.window() * SHARE) / IMAGE_TOKENS));
  const { enclosures, images } = await receiveAttachments(attachments, parts, { textBytes: room, images: mostImages });
  const all = [...(await encloseMentions(mentions, parts, room)), ...enclosures];
  const message = [request, ...writeEnclosures(all, left), instructions].filter(Boolean).join("\n\n");
  return { ...(message !== prompt && { message }), images };
}

async function withTemplate(prompt: string, { findCommand }: IPromptParts, room: number): Promise<string> {
  const invocation = invocationIn(prompt);
  const command = invocation && (await findCommand(invocation.name));
  return command ? fillIn(command, invocation.input, room) : prompt;
}

/** Stops when the paths alone would take half of the room. The model still has the others' names, in the prompt. */
async function encloseMentions(
  mentions: IMention[],
  { root, warn }: IPromptParts,
  room: number,
): Promise<IEnclosure[]> {
  const enclosures: IEnclosure[] = [];
  let frameRoom = room / 2;
  for (const mention of mentions) {
    if (frameRoom <= 0) {
      warn(`There is no room for the mentions from ${mention.path} on. The model can read them itself.`);
      break;
    }
    const enclosure = await orReport(mention.path, warn, () => encloseMention(root, mention, room));
    if (!enclosure) continue;
    enclosures.push(enclosure);
    frameRoom -= frameBytesOf(enclosure);
  }
  return enclosures;
}
