import { z } from "zod";
import { idSchema, listOf, timeSchema } from "./common.ts";
import { FACT_LIMITS } from "./limits.ts";
import type { IRoute } from "./route.ts";

/** A model would read these, and a person would not see them. Joiners stay, since emoji and some scripts need them. */
const UNSEEN = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;

/** One line, all of which shows. */
export function tidyLine(text: string): string {
  return text
    .toWellFormed()
    .replace(UNSEEN, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}

export const factTextSchema = z
  .string()
  .overwrite(tidyLine)
  .min(1, "must not be empty")
  .max(
    FACT_LIMITS.characters,
    `must be at most ${FACT_LIMITS.characters} characters: shorten it, or save it as several`,
  );

/** A user's fact holds in all of their projects. */
export const factScopeSchema = z.enum(["project", "user"]);

/** As the agent and the turn's log have it. */
export const briefFactSchema = z.object({ _id: idSchema, scope: factScopeSchema, text: z.string() });
export type IBriefFact = z.infer<typeof briefFactSchema>;

/** What a `remember` call does. With both, the one takes the other's place. */
export const factChangeSchema = z.object({
  kind: z.literal("fact"),
  saved: briefFactSchema.optional(),
  forgotten: briefFactSchema.optional(),
});
export type IFactChange = z.infer<typeof factChangeSchema>;

const factSchema = z.object({
  _id: idSchema,
  /** Null for one that holds in all of its user's projects. */
  project: idSchema.nullable(),
  text: z.string(),
  /** Who last wrote its text, and when. */
  savedBy: z.enum(["person", "agent"]),
  savedAt: timeSchema,
  /** The chat session in which the agent did, until that is deleted. */
  session: z.object({ _id: idSchema, project: idSchema, name: z.string() }).nullable(),
});
export type IFact = z.infer<typeof factSchema>;

/** What the model calls a fact. An id ends in a counter, so this much of it tells one user's facts apart. */
export function shortIdOf({ _id }: { _id: string }): string {
  return _id.slice(-8);
}

/** Opens the message that tells a model the facts. They follow, a line each, up to the first empty line. */
export const FACT_NOTE_HEADING =
  "[Note from Gadget Code: saved facts and preferences, each after its id. Use them, unless the user says otherwise. " +
  "A later line with the same id replaces an earlier one.]";

/** The start of a message that is such a note, or nothing. Pins may follow it. */
export function factNoteIn(content: string): string {
  return content.startsWith(FACT_NOTE_HEADING) ? (content.split("\n\n", 1)[0] as string) : "";
}

export function factLineOf(fact: IBriefFact): string {
  return `- ${shortIdOf(fact)} (${fact.scope}) ${fact.text}`;
}

export function withoutUserFacts(content: string): string {
  const note = factNoteIn(content);
  return note.replace(/\n- \w+ \(user\) .*/g, "") + content.slice(note.length);
}

const body = z.object({ text: factTextSchema });

export const factRoutes = {
  /** Newest first, as are a project's. */
  listUserFacts: { method: "GET", path: "/facts", response: listOf(factSchema) },
  /** Here and for a project, a text that is there already is answered with that fact. */
  addUserFact: { method: "POST", path: "/facts", body, response: factSchema },
  listProjectFacts: { method: "GET", path: "/projects/:id/facts", response: listOf(factSchema) },
  addProjectFact: { method: "POST", path: "/projects/:id/facts", body, response: factSchema },
  updateFact: { method: "PATCH", path: "/facts/:id", body, response: factSchema },
  deleteFact: { method: "DELETE", path: "/facts/:id" },
} as const satisfies Record<string, IRoute>;
