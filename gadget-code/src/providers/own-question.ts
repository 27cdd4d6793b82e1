import type { IAiApi, IChatReply, IChatRequest } from "@gadget/ai";

export type IOwnQuestion = Pick<IChatRequest, "model" | "messages" | "tools" | "signal" | "onText"> &
  Partial<Pick<IChatRequest, "effort" | "onResponseWasThinking">>;

/** A request that the service makes itself, outside any turn. */
export function askOwnQuestion(api: IAiApi, question: IOwnQuestion): Promise<IChatReply> {
  return api.chat({
    effort: "default",
    takenCallIds: new Set(),
    loadImage: () => Promise.reject(new Error("The service's own questions hold no images.")),
    onResponseWasThinking: () => undefined,
    ...question,
  });
}
