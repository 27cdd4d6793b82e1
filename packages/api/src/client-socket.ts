// The default Socket.IO namespace, for the IDE and other clients. Every acknowledgement is a result or an `IFailure`.
import { z } from "zod";
import { idSchema } from "./common.ts";
import type { IFailure } from "./errors.ts";
import type { ITurnEvent } from "./turn-events.ts";
import { type IChatTurn, newTurnSchema, promptSchema } from "./turns.ts";

export const sessionMessageSchema = z.object({ sessionId: idSchema });
export const submitPromptSchema = newTurnSchema
  .omit({ prompt: true })
  .extend({ sessionId: idSchema, content: promptSchema });

export type Acknowledge<Result> = (reply: Result | IFailure) => void;
export type Done = { ok: true };

export interface IClientMessages {
  watchSession(message: z.input<typeof sessionMessageSchema>, acknowledge: Acknowledge<Done>): void;
  unwatchSession(message: z.input<typeof sessionMessageSchema>, acknowledge: Acknowledge<Done>): void;
  submitPrompt(message: z.input<typeof submitPromptSchema>, acknowledge: Acknowledge<IChatTurn>): void;
  /** Lets a client notice a dead link sooner than the transport would. */
  checkLink(message: null, acknowledge: Acknowledge<Done>): void;
}

export interface ITurnEventsMessage {
  sessionId: string;
  turnId: string;
  events: ITurnEvent[];
}

/**
 * What to fetch again. "checkout" covers what a chat session has on its drone. "session" covers that too, with the chat
 * session, its notes and the heads of its turns.
 */
export type IChange =
  | {
      kind:
        | "drones"
        | "providers"
        | "projects"
        | "inbox"
        | "races"
        | "schedules"
        | "channels"
        | "facts"
        | "reference"
        | "everything";
    }
  | { kind: "session" | "checkout"; sessionId: string };

export interface IServerMessages {
  /** A hint: it can be missed, so a reader keeps a cursor and fetches from it. */
  turnEvents(message: ITurnEventsMessage): void;
  /** Sent to all of a user's clients, watching or not. */
  changed(change: IChange): void;
}
