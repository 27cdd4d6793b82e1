// The JSON file is `{format, version, records}`. All that has an order is in the one list, so the file can be read as it
// arrives, whatever an editor has done to the order of its keys.
import { createHash } from "node:crypto";
import {
  attachmentSchema,
  blobHashSchema,
  branchSchema,
  chatSessionSchema,
  checkpointSchema,
  countSchema,
  EXPORT_LIMITS,
  GadgetError,
  gitHashSchema,
  type IModelChoice,
  type ITurnEvent,
  idSchema,
  LIMITS,
  markSchema,
  modelChoiceSchema,
  modelKey,
  packSchema,
  sessionNoteSchema,
  totalsSchema,
  turnEventSchema,
  turnHeadSchema,
} from "@gadget/api";
import { z } from "zod";

export const FORMAT = "gadget-chat-session";
export const VERSION = 1;

/** The most that GADGET_MAX_PROMPT_CHARACTERS can be. */
const PROMPT_CHARACTERS = 2_000_000;
const BASE64_CHARACTERS = 4_000_000;

/** Some tools write a time again, in their own zone. */
const anyTimeSchema = z
  .string()
  .overwrite((time) => time.replace(" ", "T"))
  .pipe(z.iso.datetime({ offset: true }))
  .transform((time) => new Date(time).toISOString());

const filesSchema = z.object({
  checkpoint: checkpointSchema,
  /** The files of each branch that was switched away from. */
  left: z.array(z.object({ turn: idSchema.nullable(), checkpoint: checkpointSchema })),
  packCount: z.int().min(1).max(EXPORT_LIMITS.packs),
});

const sessionRecordSchema = chatSessionSchema.pick({ effort: true, mode: true }).extend({
  kind: z.literal("session"),
  // A title or a fork's name can be a little longer than one that is typed.
  name: z.string().trim().min(1).max(200),
  model: modelChoiceSchema,
  fallback: modelChoiceSchema.nullable(),
  baseBranch: branchSchema.nullable(),
  baseCommit: gitHashSchema.optional(),
  leaf: idSchema.nullable(),
  turnCount: countSchema.max(EXPORT_LIMITS.turns),
  totals: totalsSchema.extend({ turnCount: countSchema }),
  notes: z.array(sessionNoteSchema.extend({ createdAt: anyTimeSchema })),
  marks: z.array(markSchema).max(LIMITS.pins + LIMITS.bookmarks),
  files: filesSchema.nullable(),
});
export type ISessionRecord = z.infer<typeof sessionRecordSchema>;

const turnRecordSchema = turnHeadSchema
  .pick({ _id: true, parent: true, effort: true, mode: true, isSteering: true, steeredInto: true })
  .extend({
    kind: z.literal("turn"),
    createdAt: anyTimeSchema,
    position: z.int32().positive(),
    branchName: z.string().max(120).optional(),
    model: modelChoiceSchema,
    fallback: modelChoiceSchema.nullable(),
    prompt: z.string().max(PROMPT_CHARACTERS),
    attachments: z.array(attachmentSchema).max(LIMITS.attachmentsPerPrompt),
  });
export type IExportedTurn = z.infer<typeof turnRecordSchema>;

export const recordSchema = z.discriminatedUnion("kind", [
  sessionRecordSchema,
  turnRecordSchema,
  /** Of the turn before it. */
  z.object({ kind: z.literal("event"), event: turnEventSchema }),
  z.object({ kind: z.literal("attachment"), hash: blobHashSchema, size: countSchema.max(LIMITS.attachmentBytes) }),
  packSchema.extend({ kind: z.literal("pack"), size: countSchema.max(LIMITS.packBytes) }),
  /** A piece of the attachment or pack before it. */
  z.object({ kind: z.literal("bytes"), base64: z.base64().min(1).max(BASE64_CHARACTERS) }),
]);
export type IRecord = z.infer<typeof recordSchema>;
export type IRecordOf<Kind> = Extract<IRecord, { kind: Kind }>;

export function damaged(cause: string): GadgetError {
  return new GadgetError("invalid", `The file is damaged: ${cause}. Export the chat session again.`, { cause });
}

/** A provider's id may be that of another person's drone. By this, only the service that has it can recognise it. */
export function aliasOf(providerId: string): string {
  return createHash("sha256").update(providerId).digest("hex").slice(0, 24);
}

/** With `isExact`, what the event holds is true of that very provider alone. */
export type ModelMapping = (model: IModelChoice, isExact: boolean) => IModelChoice;

const NO_DRONE = "0".repeat(24);

/** The event with other ids for its providers, and none for its drones. */
export function withOtherIds(event: ITurnEvent, map: ModelMapping): ITurnEvent {
  switch (event.type) {
    case "turnStarted":
      return { ...event, drone: { ...event.drone, _id: NO_DRONE } };
    case "handover":
      return { ...event, from: { ...event.from, _id: NO_DRONE }, to: { ...event.to, _id: NO_DRONE } };
    case "windowLearned":
    case "fallbackStarted":
      return { ...event, model: map(event.model, event.type === "windowLearned") };
    case "stepFinished": {
      const [provider = "", ...llm] = event.author.split("/");
      // Another server or account may refuse this data, and would then refuse every request.
      const author = map({ provider, llm: llm.join("/") }, event.providerData !== undefined);
      return { ...event, author: modelKey(author) };
    }
    default:
      return event;
  }
}
