import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { IAttachment } from "@gadget/api";
import { formatSize, keepEnd } from "../tools/output/caps.ts";
import { encloseBytes, encloseNote, type IEnclosure } from "./enclosures.ts";
import { causeOf, type Report } from "./repository.ts";

export interface IAttachmentParts {
  /** Outside the repository. Tools and commands may read it, and not write to it. */
  outputDir: string;
  hasVision(): boolean;
  download(hash: string): Promise<Buffer>;
  /** Tells the person of something about this prompt. */
  warn: Report;
  signal: AbortSignal;
}

export interface IReceived {
  enclosures: IEnclosure[];
  images: IAttachment[];
}

/** A provider that refuses an image refuses every later request too. As base64 this is 5 MiB, the lowest known limit. */
const IMAGE_BYTES = 3.75 * 1024 * 1024;
const ALL_IMAGES_BYTES = 4 * IMAGE_BYTES;
const NAME_BYTES = 100;

/** Saves each as a file, so that the agent can also read on in it, convert it, or copy it into the repository. */
export async function receiveAttachments(
  attachments: IAttachment[],
  parts: IAttachmentParts,
  room: { textBytes: number; images: number },
): Promise<IReceived> {
  const received: IReceived = { enclosures: [], images: [] };
  for (const attachment of attachments) {
    const { name, imageType } = attachment;
    try {
      const bytes = await parts.download(attachment.hash);
      const attributes = { name, path: await save(parts.outputDir, attachment, bytes) };
      if (!imageType) {
        received.enclosures.push(
          encloseBytes("attachment", attributes, bytes.subarray(0, room.textBytes), bytes.length),
        );
        continue;
      }
      const obstacle = obstacleTo(attachment, received.images, parts.hasVision(), room.images);
      if (obstacle) parts.warn(`The model gets ${name} as a file, and does not see it. ${obstacle}`);
      else received.images.push(attachment);
      const note = obstacle ? "An image, which you cannot see." : "An image, shown with this message.";
      received.enclosures.push(encloseNote("attachment", attributes, note));
    } catch (error) {
      parts.signal.throwIfAborted();
      parts.warn(`${name} did not reach the model. ${causeOf(error)}`);
      received.enclosures.push(encloseNote("attachment", { name }, "It could not be delivered."));
    }
  }
  return received;
}

function obstacleTo({ size }: IAttachment, shown: IAttachment[], hasVision: boolean, most: number): string | undefined {
  if (!hasVision) return "It has no vision: pick a model that has, and send the image again.";
  if (size > IMAGE_BYTES) return `An image can be at most ${formatSize(IMAGE_BYTES)}: send a smaller one.`;
  const isFull = shown.length >= most || shown.reduce((sum, image) => sum + image.size, size) > ALL_IMAGES_BYTES;
  return isFull ? "There is no room for more images in one prompt: send it with the next." : undefined;
}

/** The name keeps its extension, and needs no quoting in a command. */
async function save(outputDir: string, { hash, name }: IAttachment, bytes: Buffer): Promise<string> {
  const folder = join(outputDir, "attachments");
  const path = join(folder, `${hash.slice(0, 8)}-${keepEnd(name.replace(/[^\p{L}\p{N}._-]+/gu, "_"), NAME_BYTES)}`);
  await mkdir(folder, { recursive: true });
  await writeFile(path, bytes);
  return path;
}
