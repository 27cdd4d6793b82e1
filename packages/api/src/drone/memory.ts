// What the agent's `remember` and `recall` ask of the service, each under its turn's lease.
import { z } from "zod";
import { factScopeSchema, factTextSchema, type IBriefFact, tidyLine } from "../facts.ts";

export const rememberSchema = z.object({
  text: factTextSchema.optional(),
  scope: factScopeSchema.optional(),
  /** A fact's short id. */
  forget: z.string().trim().toLowerCase().max(100).optional(),
  /** Says what would change, and changes nothing. */
  isPreview: z.boolean().optional(),
});
export type IRemember = z.infer<typeof rememberSchema>;

export const recallSchema = z.object({
  query: z.string().overwrite(tidyLine).min(1, "must not be empty").max(500, "must be at most 500 characters"),
  in: z.enum(["chats", "facts"]).optional(),
});
export type IRecall = z.infer<typeof recallSchema>;

export interface IRecalledChat {
  /** Its chat session's. */
  name: string;
  date: string;
  text: string;
}

/** Each best first. */
export interface IRecalled {
  facts: IBriefFact[];
  chats: IRecalledChat[];
  /** Why no chat session was searched. */
  notice?: string;
}
