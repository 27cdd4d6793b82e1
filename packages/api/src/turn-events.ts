import { z } from "zod";
import { approvalAnswerSchema, approvalRequestSchema, fileDiffSchema } from "./approvals.ts";
import { finishReasonSchema, toolCallSchema, usageSchema } from "./chat-messages.ts";
import { checkpointSchema, fileChangeSchema } from "./checkpoints.ts";
import { countSchema, gitHashSchema } from "./common.ts";
import { droneLabelSchema } from "./drones.ts";
import { endStatusSchema } from "./turns.ts";

/** What the IDE shows of a tool's result. The model never sees it. */
export const toolDetailsSchema = z.discriminatedUnion("kind", [
  fileDiffSchema,
  z.object({ kind: z.literal("command"), exitCode: z.int().nullable(), isTimedOut: z.boolean() }),
  /** Lines read, matches found or entries listed. */
  z.object({ kind: z.literal("count"), count: countSchema, isPartial: z.boolean() }),
]);
export type IToolDetails = z.infer<typeof toolDetailsSchema>;

export const toolOutcomeSchema = z.object({
  ok: z.boolean(),
  response: z.string(),
  details: toolDetailsSchema.optional(),
});
export type IToolOutcome = z.infer<typeof toolOutcomeSchema>;

export const handoverReasonSchema = z.enum(["silent", "left", "moved"]);
export type HandoverReason = z.infer<typeof handoverReasonSchema>;

/** `seq` counts from 1 within a turn. `at` is the writer's clock, in milliseconds since 1970. */
const event = z.object({ seq: z.int().positive(), at: countSchema });
const stepEvent = event.extend({ step: z.int().positive() });
const callEvent = stepEvent.extend({ callId: z.string() });

export const turnEventSchema = z.discriminatedUnion("type", [
  event.extend({
    type: z.literal("turnStarted"),
    drone: droneLabelSchema,
    system: z.string(),
    /** The chat session's notes that the model is told with this prompt. */
    notes: z.array(z.string()),
  }),
  /** What the drone is busy with, shown until the next event. */
  event.extend({ type: z.literal("activity"), text: z.string() }),
  /** Stays in the transcript. The model is not told. */
  event.extend({ type: z.literal("notice"), level: z.enum(["info", "warning"]), text: z.string() }),
  stepEvent.extend({ type: z.literal("thinking"), text: z.string() }),
  stepEvent.extend({ type: z.literal("response"), text: z.string() }),
  stepEvent.extend({ type: z.literal("toolCall"), ...toolCallSchema.shape }),
  /** The model's reply is whole. No call of a step runs before this. */
  stepEvent.extend({
    type: z.literal("stepFinished"),
    finishReason: finishReasonSchema,
    usage: usageSchema.optional(),
    providerData: z.unknown().optional(),
  }),
  stepEvent.extend({ type: z.literal("stepDiscarded"), reason: z.string() }),
  /** Open until it is decided, its call has a result, or the turn ends. */
  callEvent.extend({ type: z.literal("approvalRequested"), request: approvalRequestSchema }),
  event.extend({ type: z.literal("approvalDecided"), ...approvalAnswerSchema.shape }),
  /** A call with side effects is about to run. Once this is in the log, the call is never run again. */
  callEvent.extend({ type: z.literal("toolStarted") }),
  callEvent.extend({ type: z.literal("toolOutput"), text: z.string() }),
  callEvent.extend({ type: z.literal("toolResult"), ...toolOutcomeSchema.shape, durationMs: countSchema }),
  event.extend({ type: z.literal("checkpoint"), checkpoint: checkpointSchema }),
  /** Any drone can now restore the checkpoints with this commit. */
  event.extend({ type: z.literal("checkpointUploaded"), commit: gitHashSchema }),
  event.extend({ type: z.literal("filesChanged"), files: z.array(fileChangeSchema), total: countSchema }),
  event.extend({
    type: z.literal("handover"),
    from: droneLabelSchema,
    to: droneLabelSchema,
    reason: handoverReasonSchema,
    /** The calls that started after the checkpoint which the new drone restores. */
    lostCalls: z.array(z.string()),
    /** The old drone is another person's, so no call that it left open is run, and no approval that it logged counts. */
    isFromSharedDrone: z.boolean().optional(),
  }),
  event.extend({ type: z.literal("workOrderComplete"), status: endStatusSchema, error: z.string().optional() }),
]);

export type ITurnEvent = z.infer<typeof turnEventSchema>;
export type ITurnEventOf<Type extends ITurnEvent["type"]> = Extract<ITurnEvent, { type: Type }>;

type WithoutStamp<Event> = Event extends unknown ? Omit<Event, "seq" | "at"> : never;
/** An event before its writer has numbered it. */
export type IEventDraft = WithoutStamp<ITurnEvent>;

export const blobHashSchema = z.string().regex(/^[0-9a-f]{64}$/);

/** Stands, in a batch and in the database, for an event too large for one. Readers only ever see the event itself. */
export const spilledEventSchema = z.object({
  seq: z.int().positive(),
  type: z.literal("spilled"),
  blob: blobHashSchema,
});

export const storedEventSchema = z.discriminatedUnion("type", [turnEventSchema, spilledEventSchema]);
export type IStoredEvent = z.infer<typeof storedEventSchema>;
