// What the service and a drone say to each other. It is level-triggered: each heartbeat states what the drone is
// running, and the service answers from the database with what it should be running. A lost message costs one beat.
import { z } from "zod";
import { approvalsSchema, grantedPermissionsSchema, type IApprovalAnswer } from "./approvals.ts";
import type { IAttachment } from "./attachments.ts";
import type { IChatMessage } from "./chat-messages.ts";
import { checkoutSpecSchema } from "./checkout-spec.ts";
import type { ICheckpoint } from "./checkpoints.ts";
import { checkOrderSchema } from "./checks.ts";
import type { Acknowledge, Done } from "./client-socket.ts";
import { countSchema, idSchema, nameSchema } from "./common.ts";
import type { DroneRequestName } from "./drone/requests.ts";
import type { IStreamFrame } from "./drone/streams.ts";
import { droneLabelSchema, isolationSchema } from "./drones.ts";
import { briefFactSchema } from "./facts.ts";
import { LIMITS } from "./limits.ts";
import { aiModelSchema, apiTypeSchema, effortSchema, type IModelOffer } from "./providers.ts";
import { type ITurnEvent, storedEventSchema } from "./turn-events.ts";
import { modeSchema } from "./turns.ts";

export const DRONE_PROTOCOL_VERSION = 1;
export const DRONE_NAMESPACE = "/drones";
export const DRONE_API_PREFIX = "/drone/v1";
export const RELAY_PREFIX = "/relay";
export const HEARTBEAT_MS = 1000;

export const droneHelloSchema = z.object({
  token: z.string().max(200),
  protocol: z.int(),
  /** Stays with the workspace folder. */
  instanceId: z.uuid(),
  /** New for each process. */
  bootId: z.uuid(),
  name: nameSchema,
  hostname: z.string().max(255),
  platform: z.string().max(50),
  version: z.string().max(50),
  slots: z.int().min(1).max(1000),
  isolation: isolationSchema,
  isolationProblem: z.string().max(2000).optional(),
});
export type IDroneHello = z.infer<typeof droneHelloSchema>;

/** The right to write one turn's log. A chat session's epoch rises whenever its checkout changes hands. */
export const leaseSchema = z.object({ turnId: idSchema, epoch: countSchema });
export type ILease = z.infer<typeof leaseSchema>;

export const heartbeatSchema = z.object({
  /** `asking` has the `seq` of each open request to a person, and `heard` the id of each steering message in hand. */
  running: z
    .array(
      leaseSchema.extend({
        asking: z.array(countSchema).max(100),
        heard: z.array(idSchema).max(LIMITS.steeringAtOnce),
      }),
    )
    .max(2000),
  /** A draining drone gets no new work. One that has left gives up its leases at once. */
  state: z.enum(["working", "draining", "left"]),
});
export type IHeartbeat = z.infer<typeof heartbeatSchema>;

export interface IPrompt {
  prompt: string;
  attachments: IAttachment[];
}

/** A waiting turn, `id`, as it is offered to the running one. */
export type ISteering = IPrompt & { id: string };

export interface IHeartbeatReply {
  /** Leases that the drone no longer holds. */
  revoked: ILease[];
  /** Turns that a person has asked to stop. */
  stop: string[];
  answers: (IApprovalAnswer & { turnId: string })[];
  steering: (ISteering & { turnId: string })[];
  /** Steering messages in hand that no longer wait: they were taken, or cancelled. */
  withdrawn: { turnId: string; id: string }[];
}

/** A model that a turn may call. */
const modelTargetSchema = z.object({
  provider: z.object({ _id: idSchema, name: z.string(), apiType: apiTypeSchema }),
  model: aiModelSchema,
  /** Opens the relay, for this turn and model alone. Null for a model of the drone's own machine. */
  relayToken: z.string().nullable(),
});
export type IModelTarget = z.infer<typeof modelTargetSchema>;

/** What one turn may spend, with its subagents. `minutes` counts models and tools at work, and no wait for a person. */
const turnBudgetSchema = z.object({ steps: countSchema, tokens: countSchema, minutes: countSchema });
export type ITurnBudget = z.infer<typeof turnBudgetSchema>;

export const workOrderSchema = leaseSchema.extend({
  protocol: z.literal(DRONE_PROTOCOL_VERSION),
  drone: droneLabelSchema,
  checkout: checkoutSpecSchema,
  mode: modeSchema,
  approvals: approvalsSchema,
  /** The project's, with the hosts allowed in this chat session, and less what a guest may not have. */
  permissions: grantedPermissionsSchema,
  disabledResources: z.array(z.string()),
  /** The fingerprints of the MCP servers that the project's owner has approved. */
  approvedServers: z.array(z.string()),
  /** The project's and, on the user's own drone, the user's. Newest first. */
  facts: z.array(briefFactSchema).default([]),
  budget: turnBudgetSchema,
  check: checkOrderSchema.optional(),
  target: modelTargetSchema,
  fallback: modelTargetSchema.nullable(),
  effort: effortSchema,
  isStopRequested: z.boolean(),
  /** Comes with a new turn's first order, if it is short. */
  history: z.custom<ITurnHistory>().optional(),
});
export type IWorkOrder = z.infer<typeof workOrderSchema>;

/** What a person wants the model to have word for word, whatever is compacted. */
export type IPin = { kind: "file"; path: string } | { kind: "prompt" | "answer"; position: number; text: string };

/** The large part of a work order, fetched over HTTP. */
export interface ITurnHistory extends IPrompt {
  earlierMessages: IChatMessage[];
  /** The windows that earlier turns learned, by `modelKey`. */
  learnedWindows: Record<string, number>;
  /** The branch's notes that no earlier turn told the model. */
  notes: string[];
  pins: IPin[];
  /** What the service has stored of this turn. */
  events: ITurnEvent[];
}

export const eventBatchSchema = leaseSchema.extend({ events: z.array(storedEventSchema).min(1) });
export type IEventBatch = z.infer<typeof eventBatchSchema>;

/** `lastSeq` is how far the stored log reaches; after a gap it is before the batch. A fenced drone must let go. */
export type IAppendReply = { isFenced: false; lastSeq: number } | { isFenced: true };

/** A drone cannot write this turn's log, so it asks the server to end the turn with this message. */
export const turnFailureSchema = leaseSchema.extend({ error: z.string().max(4000) });
export type ITurnFailure = z.infer<typeof turnFailureSchema>;

export const holdingsSchema = z.object({
  checkouts: z.array(z.object({ sessionId: idSchema, epoch: countSchema })).max(1000),
  projectIds: z.array(idSchema).max(1000),
  turnIds: z.array(idSchema).max(1000),
});
export type IHoldings = z.infer<typeof holdingsSchema>;

/** Which of a drone's holdings it can free. */
export interface IHoldingsReply {
  /** Deleted or archived. */
  goneSessions: string[];
  /** Now held under a later epoch, or a guest's on a drone that is no longer shared. */
  movedSessions: string[];
  /** The newest uploaded checkpoint of each idle chat session among the rest. */
  checkpoints: Record<string, ICheckpoint>;
  /** Those of them that a schedule left behind, and that nobody has gone on with. */
  oldRuns: string[];
  goneProjects: string[];
  endedTurns: string[];
}

/** Something that the IDE shows of a checkout has changed, outside any turn. */
export const checkoutNewsSchema = z.object({ sessionId: idSchema, epoch: countSchema });
export type ICheckoutNews = z.infer<typeof checkoutNewsSchema>;

export interface IDroneMessages {
  heartbeat(message: IHeartbeat, acknowledge: Acknowledge<IHeartbeatReply>): void;
  appendEvents(message: IEventBatch, acknowledge: Acknowledge<IAppendReply>): void;
  failTurn(message: ITurnFailure, acknowledge: Acknowledge<Done>): void;
  reportHoldings(message: IHoldings, acknowledge: Acknowledge<IHoldingsReply>): void;
  offerModels(message: IModelOffer, acknowledge: Acknowledge<Done>): void;
  checkoutChanged(message: ICheckoutNews, acknowledge: Acknowledge<Done>): void;
  /** A person's program may have changed the files, so the service has them saved. A `conflict` means "ask later". */
  requestSave(message: ICheckoutNews, acknowledge: Acknowledge<Done>): void;
  streamFrame(frame: IStreamFrame): void;
}

export interface IServiceMessages {
  /** May arrive twice. */
  processWorkOrder(order: IWorkOrder): void;
  /** Asks for a heartbeat now. */
  wake(): void;
  /** Asks for a report of holdings now. */
  tidy(): void;
  request(message: { name: DroneRequestName; input: unknown }, acknowledge: Acknowledge<unknown>): void;
  streamFrame(frame: IStreamFrame): void;
}
