// No list of models says which levels of effort or formats of image a model takes, or whether an account may read
// summaries of thinking. A request is still of use without them, so a refusal of one does not end the turn.
import type { Effort } from "@gadget/api";
import { AiError, type IChatRequest } from "./api.ts";

export interface IExtras {
  effort: Effort;
  wantsSummary: boolean;
  showsImages: boolean;
}

const SUMMARY = /reasoning.summar/i;
const EFFORT =
  /reasoning.effort|reasoning is mandatory|unsupported value: '(none|minimal|low|medium|high)'|think(ing)? (value|level|budget|mode)|support thinking/i;
const IMAGE = /image.(input|url)|(load|process|decode|support|invalid|unsupported) image|image: unknown format/i;

/** Undefined unless the error is about an extra that can be given up. */
export function withoutRefusedExtra(extras: IExtras, request: IChatRequest, error: unknown): IExtras | undefined {
  // Local servers answer 500 when a chat template or an image decoder objects.
  if (!(error instanceof AiError) || (error.kind !== "refused" && error.kind !== "server")) return undefined;
  if (extras.wantsSummary && SUMMARY.test(error.message)) return { ...extras, wantsSummary: false };
  if (extras.effort !== "default" && EFFORT.test(error.message)) {
    return { ...extras, effort: extras.effort === "off" ? "low" : "default" };
  }
  const hasImages = request.messages.some((message) => message.role === "user" && message.images?.length);
  return extras.showsImages && hasImages && IMAGE.test(error.message) ? { ...extras, showsImages: false } : undefined;
}
