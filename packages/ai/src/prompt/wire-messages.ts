import type { IAttachment, IChatMessage } from "@gadget/api";
import type { IChatRequest } from "../api.ts";
import type { IWireImage, IWireMessage } from "../provider-type.ts";

type LoadImage = IChatRequest["loadImage"];

/** Without `loadImage`, images are only named. Adjacent user messages become one, as some chat templates demand. */
export async function wireMessagesOf(
  messages: readonly IChatMessage[],
  loadImage: LoadImage | undefined,
): Promise<IWireMessage[]> {
  const merged: IWireMessage[] = [];
  for (const message of messages) {
    if (message.role !== "user") {
      merged.push(message);
      continue;
    }
    const { content, images } = await withImages(message.content, message.images ?? [], loadImage);
    const last = merged.at(-1);
    if (last?.role === "user") {
      last.content += `\n\n${content}`;
      last.images.push(...images);
    } else merged.push({ role: "user", content, images });
  }
  return merged;
}

async function withImages(
  text: string,
  attachments: IAttachment[],
  loadImage: LoadImage | undefined,
): Promise<{ content: string; images: IWireImage[] }> {
  const lines = [text];
  const images: IWireImage[] = [];
  for (const image of attachments) {
    if (loadImage && image.imageType) images.push({ mediaType: image.imageType, base64: await loadImage(image) });
    else lines.push(`[The image ${JSON.stringify(image.name)} is attached, but you cannot see it.]`);
  }
  return { content: lines.join("\n"), images };
}
