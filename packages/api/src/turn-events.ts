import { z } from "zod";
import { approvalAnswerSchema, approvalRequestSchema, fileDiffSchema } from "./approvals.ts";
import { attachmentSchema } from "./attachments.ts";
import { finishReasonSchema, toolCallSchema, usageSchema } from "./chat-messages.ts";
import { checkpointSchema, fileChangeSchema } from "./checkpoints.ts";
import { checkResultSchema } from "./checks.ts";
import { blobHashSchema, countSchema, gitHashSchema, idSchema } from "./common.ts";
import { droneLabelSchema } from "./drones.ts";
import { factChangeSchema } from "./facts.ts";
import { modelChoiceSchema } from "./providers.ts";
import { endStatusSchema } from "./turns.ts";

export const taskSchema = z.object({ text: z.string(), status: z.enum(["todo", "doing", "done"]) });
export type ITask = z.infer<typeof taskSchema>;

/** How full the model's window is, in tokens. */
const contextUseSchema = z.object({ tokens: countSchema, window: countSchema });
export type IContextUse = z.infer<typeof contextUseSchema>;

/** What the IDE shows of a tool's result. The model never sees it. */
const toolDetailsSchema = z.discriminatedUnion("kind", [
  fileDiffSchema,
  z.object({ kind: z.literal("command"), exitCode: z.int().nullable(), isTimedOut: z.boolean() }),
  /** Lines read, matches found or entries listed. */
  z.object({ kind: z.literal("count"), count: countSchema, isPartial: z.boolean() }),
  z.object({ kind: z.literal("tasks"), tasks: z.array(taskSchema) }),
  factChangeSchema,
]);
export type IToolDetails = z.infer<typeof toolDetailsSchema>;

export const toolOutcomeSchema = z.object({
  ok: z.boolean(),
  response: z.string(),
  details: toolDetailsSchema.optional(),
});
export type IToolOutcome = z.infer<typeof toolOutcomeSchema>;

const handoverReasonSchema = z.enum(["silent", "left", "moved"]);
export type HandoverReason = z.infer<typeof handoverReasonSchema>;

/** `seq` counts from 1 within a turn. `at` is the writer's clock, in milliseconds since 1970. */
const event = z.object({ seq: z.int().positive(), at: countSchema });
/** A subagent's events carry the id of the call that started it. Each agent numbers its own steps. */
const agentEvent = event.extend({ agent: z.string().optional() });
const stepEvent = agentEvent.extend({ step: z.int().positive() });
const callEvent = stepEvent.extend({ callId: z.string() });

export const turnEventSchema = z.discriminatedUnion("type", [
  event.extend({
    type: z.literal("turnStarted"),
    drone: droneLabelSchema,
    /** The chat session's notes that the model is told with this prompt. */
    notes: z.array(z.string()),
  }),
  /** The turn waits for the project's setup command. The model is not told. */
  event.extend({ type: z.literal("setupStarted"), command: z.string() }),
  event.extend({ type: z.literal("setupOutput"), text: z.string() }),
  /** `output` is the end of it, and takes the place of the pieces. */
  event.extend({
    type: z.literal("setupEnded"),
    ok: z.boolean(),
    outcome: z.string(),
    output: z.string(),
    durationMs: countSchema,
  }),
  /** What the model is given, once the checkout could be read. */
  event.extend({
    type: z.literal("promptPrepared"),
    system: z.string(),
    /** The prompt with its template, mentions and attachments filled in. Absent when there were none. */
    message: z.string().optional(),
    /** The saved facts and pins that the context lacked, as a message before the prompt. */
    pinned: z.string().optional(),
    images: z.array(attachmentSchema),
  }),
  /** The turn `id`, which was waiting, became a message in this one. */
  event.extend({
    type: z.literal("steered"),
    id: idSchema,
    text: z.string(),
    attachments: z.array(attachmentSchema),
    message: z.string().optional(),
    images: z.array(attachmentSchema),
  }),
  event.extend({ type: z.literal("subagentStarted"), agent: z.string(), prompt: z.string() }),
  /** The agent is going round in circles, and is told so. */
  agentEvent.extend({ type: z.literal("loopWarning"), text: z.string() }),
  /**
   * The context was made smaller, all but its newest `keptExchanges`: a user's message, or a reply with its results.
   * The older ones give way to `summary` or, without one, lose their bulk. The log keeps everything.
   */
  agentEvent.extend({
    type: z.literal("compacted"),
    keptExchanges: countSchema,
    summary: z.string().optional(),
    /** The saved facts and pins that a summary would have taken away, as the first message. */
    pinned: z.string().optional(),
    tokensBefore: countSchema,
    context: contextUseSchema,
    usage: usageSchema.optional(),
  }),
  /** A refusal showed that the model's window is smaller than was thought. */
  event.extend({ type: z.literal("windowLearned"), model: modelChoiceSchema, tokens: countSchema }),
  /** The fallback model writes the steps from here on. */
  event.extend({ type: z.literal("fallbackStarted"), model: modelChoiceSchema, reason: z.string() }),
  /** What the drone is busy with, shown until the next event. */
  event.extend({ type: z.literal("activity"), text: z.string() }),
  /** Stays in the transcript. The model is not told. */
  event.extend({ type: z.literal("notice"), level: z.enum(["info", "warning"]), text: z.string() }),
  stepEvent.extend({ type: z.literal("thinking"), text: z.string() }),
  stepEvent.extend({ type: z.literal("response"), text: z.string() }),
  /** The step's `response` so far was thinking: the model closed a tag that its template had opened. */
  stepEvent.extend({ type: z.literal("responseWasThinking") }),
  stepEvent.extend({ type: z.literal("toolCall"), ...toolCallSchema.shape }),
  /** The model's reply is whole. No call of a step runs before this. */
  stepEvent.extend({
    type: z.literal("stepFinished"),
    finishReason: finishReasonSchema,
    usage: usageSchema.optional(),
    providerData: z.unknown().optional(),
    /** The `modelKey` of the model that wrote it. */
    author: z.string(),
    context: contextUseSchema,
    durationMs: countSchema,
  }),
  stepEvent.extend({ type: z.literal("stepDiscarded"), reason: z.string() }),
  /** Open until it is decided, its call has a result, or the turn ends. */
  callEvent
    .partial({ step: true, callId: true })
    .extend({ type: z.literal("approvalRequested"), request: approvalRequestSchema }),
  event.extend({ type: z.literal("approvalDecided"), ...approvalAnswerSchema.shape }),
  /** A call with side effects is about to run. Once this is in the log, the call is never run again. */
  callEvent.extend({ type: z.literal("toolStarted") }),
  callEvent.extend({ type: z.literal("toolOutput"), text: z.string() }),
  callEvent.extend({ type: z.literal("toolResult"), ...toolOutcomeSchema.shape, durationMs: countSchema }),
  /** The project's check runs on the newest checkpoint's files. */
  event.extend({ type: z.literal("checkStarted"), command: z.string() }),
  event.extend({ type: z.literal("checkOutput"), text: z.string() }),
  /** `output` is the end of it, and takes the place of the pieces. A run that was cut short has no `result`. */
  event.extend({
    type: z.literal("checkEnded"),
    outcome: z.string(),
    output: z.string(),
    durationMs: countSchema,
    result: checkResultSchema.optional(),
    /** What the model is told of a failure. */
    message: z.string().optional(),
    /** The agent goes back to work. Otherwise it reads `message` with the next prompt. */
    isSentBack: z.boolean().optional(),
  }),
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
  event.extend({
    type: z.literal("workOrderComplete"),
    status: endStatusSchema,
    error: z.string().optional(),
    /** The error is the agent's own doing: it went round in circles, or used up the turn's budget. */
    isAgentStuck: z.boolean().optional(),
  }),
]);

export type ITurnEvent = z.infer<typeof turnEventSchema>;
export type ITurnEventOf<Type extends ITurnEvent["type"]> = Extract<ITurnEvent, { type: Type }>;

type WithoutStamp<Event> = Event extends unknown ? Omit<Event, "seq" | "at"> : never;
/** An event before its writer has numbered it. */
export type IEventDraft = WithoutStamp<ITurnEvent>;

/** Stands, in a batch and in the database, for an event too large for one. Readers only ever see the event itself. */
const spilledEventSchema = z.object({
  seq: z.int().positive(),
  type: z.literal("spilled"),
  blob: blobHashSchema,
});

export const storedEventSchema = z.discriminatedUnion("type", [turnEventSchema, spilledEventSchema]);
export type IStoredEvent = z.infer<typeof storedEventSchema>;
