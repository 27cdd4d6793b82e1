// What each service's stand-in supplies, and the state that they all keep in the same way.
import type { Router } from "express";
import type { WebSocket } from "ws";
import type { IChatPlace, IChatService, ISaid, ISaying, ISeenMessage } from "./chat-service.ts";

export interface IPerson {
  id: string;
  name: string;
  privateChat: string;
}

export interface IHeard extends Omit<ISaying, "sender" | "in"> {
  sender: IPerson;
  place: IChatPlace;
}

export type IContent = Pick<ISeenMessage, "text" | "code" | "bold" | "buttons">;

export interface IWire extends Pick<IChatService, "settings" | "bot" | "newGroup" | "newThread" | "connections"> {
  routes: Router;
  onSocket?(socket: WebSocket, url: string): void;
  newPerson(name: string): IPerson;
  hear(heard: IHeard): ISaid;
  /** Calls `show` with what only the sender sees. */
  press(message: ISeenMessage, data: string, sender: IPerson, show: (words: string) => void): void;
}

/** Thrown by a handler, and answered in the service's own form. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code = 0,
  ) {
    super(message);
  }
}

export class Chats {
  readonly sideEffects: string[] = [];
  readonly refusals: string[] = [];
  readonly messages = new Map<string, ISeenMessage>();
  readonly closed = new Set<string>();
  readonly withheld = new Set<string>();
  readonly limits: number[] = [];
  areTokensRevoked = false;
  #count = 0;

  /** Never the same twice. */
  nextNumber(): number {
    return ++this.#count;
  }

  add(id: string, place: IChatPlace, content: IContent): void {
    this.messages.set(id, { id, place, ...content, edits: 0 });
  }

  replace(message: ISeenMessage, content: IContent): void {
    this.messages.set(message.id, { ...message, ...content, edits: message.edits + 1 });
  }

  /** Refuses a call that a correct bot never makes. */
  demand(isMet: unknown, reason: string, code?: number): asserts isMet {
    if (isMet) return;
    this.refusals.push(reason);
    throw new Refusal(400, reason, code);
  }

  note(effect: string, text: string, pattern: RegExp): void {
    for (const [found] of text.matchAll(pattern)) this.sideEffects.push(`${effect}: ${found}`);
  }
}
