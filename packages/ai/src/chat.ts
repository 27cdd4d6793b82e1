// The part of a chat request that is the same for every kind of API.
import { callStyleOf, type FinishReason } from "@gadget/api";
import type { IAiApi, IChatReply, IChatRequest } from "./api.ts";
import { type IExtras, withoutRefusedExtra } from "./extras.ts";
import { CallFinder } from "./printed-calls/call-finder.ts";
import type { IPrintedCall } from "./printed-calls/printed-call.ts";
import { inTextProtocol } from "./prompt/text-protocol.ts";
import { wireMessagesOf } from "./prompt/wire-messages.ts";
import type { IWireReply, IWireRequest } from "./provider-type.ts";
import { createCallIdPicker } from "./reply/call-ids.ts";
import { ReplyText } from "./reply/reply-text.ts";

type Send = (request: IWireRequest) => Promise<IWireReply>;

export function createChat(send: Send): IAiApi["chat"] {
  /** Spares each later step the same refusal. */
  const lessened = new Map<string, IExtras>();

  return async function chat(request): Promise<IChatReply> {
    const { id, capabilities } = request.model;
    const key = `${request.effort} ${id}`;
    const extras = lessened.get(key) ?? {
      effort: capabilities.hasThinking ? request.effort : "default",
      wantsSummary: capabilities.hasThinking,
      showsImages: capabilities.hasVision,
    };
    let hasBegun = false;
    const onText: IChatRequest["onText"] = (kind, text) => {
      hasBegun = true;
      request.onText(kind, text);
    };
    try {
      return await ask(send, { ...request, onText }, extras);
    } catch (error) {
      const fewer = hasBegun ? undefined : withoutRefusedExtra(extras, request, error);
      if (!fewer) throw error;
      lessened.set(key, fewer);
      return chat(request);
    }
  };
}

async function ask(send: Send, request: IChatRequest, extras: IExtras): Promise<IChatReply> {
  const { model, tools, signal } = request;
  const style = callStyleOf(model);
  const messages = style === "text" ? inTextProtocol(request.messages, tools) : request.messages;
  const text = new ReplyText(request, (say) => new CallFinder(tools, style, say));
  const reply = await send({
    model,
    messages: await wireMessagesOf(messages, extras.showsImages ? request.loadImage : undefined),
    tools: style === "text" ? [] : tools,
    effort: extras.effort,
    wantsSummary: extras.wantsSummary,
    signal,
    text,
  });
  const printed = text.end();
  // A server that has parsed calls itself may leave their text in the reply too.
  const recovered = reply.toolCalls.length > 0 ? [] : printed;
  const calls = [...reply.toolCalls, ...recovered.map((call) => ({ ...call, callId: "" }))];
  const pickId = createCallIdPicker(request);
  return {
    ...reply,
    toolCalls: calls.map(({ callId, name, parameters }) => ({ callId: pickId(callId), name, parameters })),
    finishReason: finishReasonOf(reply.finishReason, recovered.at(-1)),
  };
}

/** A printed call shows by itself whether it is whole, even if the model then ran on to its limit. */
function finishReasonOf(given: FinishReason, lastPrinted: IPrintedCall | undefined): FinishReason {
  if (!lastPrinted) return given;
  if (lastPrinted.isCutOff) return "length";
  return given === "length" ? "stop" : given;
}
