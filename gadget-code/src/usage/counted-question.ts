import { estimateInput, estimateTokens, type IAiApi, type IChatReply } from "@gadget/ai";
import { askOwnQuestion, type IOwnQuestion } from "../providers/own-question.ts";
import type { Ledger } from "./ledger.ts";
import type { IPayer } from "./payer.ts";

/** Asks a question of the service's own on a user's account, and counts it by the relay's rules. */
export async function askCounted(
  api: IAiApi,
  question: IOwnQuestion,
  ledger: Ledger,
  payer: IPayer,
): Promise<IChatReply> {
  const { messages, tools, signal } = question;
  signal.throwIfAborted();
  let outputBytes = 0;
  const onText: IOwnQuestion["onText"] = (kind, piece) => {
    outputBytes += Buffer.byteLength(piece);
    question.onText(kind, piece);
  };
  let reply: IChatReply | undefined;
  try {
    reply = await askOwnQuestion(api, { ...question, onText });
    return reply;
  } finally {
    const usage = reply?.usage;
    if (usage && usage.inputTokens + usage.outputTokens > 0) ledger.add(payer, { ...usage, isEstimate: false });
    else if (outputBytes > 0 || signal.aborted) {
      const inputTokens = estimateInput({ messages, tools });
      ledger.add(payer, { inputTokens, outputTokens: estimateTokens(outputBytes), isEstimate: true });
    }
  }
}
