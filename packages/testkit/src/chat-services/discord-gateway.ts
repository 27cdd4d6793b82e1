// Discord's gateway: Hello, Identify, Ready, heartbeats, and Resume with its replay.
import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import type { Chats } from "./wire.ts";

interface ISession {
  socket?: WebSocket;
  intents: number;
  sent: string[];
}

interface IEvent {
  name: string;
  data: object;
  /** The intent without which a bot does not get it. */
  intent: number;
}

interface IGatewayParts {
  chats: Chats;
  token: string;
  url: string;
  user: { id: string };
  guild(): { id: string };
}

export const INTENTS = { none: 0, guilds: 1, guildMessages: 1 << 9, directMessages: 1 << 12, content: 1 << 15 };
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };

export class DiscordGateway {
  readonly #parts: IGatewayParts;
  readonly #sessions = new Map<string, ISession>();
  readonly #waiting: IEvent[] = [];

  constructor(parts: IGatewayParts) {
    this.#parts = parts;
  }

  connections(): number {
    return this.#open().length;
  }

  accept(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    socket.on("message", (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === OP.heartbeat) return socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (d.token !== this.#parts.token || this.#parts.chats.areTokensRevoked) return socket.close(4004);
      if (op === OP.identify) this.#identify(socket, d.intents);
      else if (op === OP.resume) this.#resume(socket, this.#sessions.get(d.session_id), d.seq);
    });
  }

  /** Every connection gets every event. */
  publish(event: IEvent): void {
    if (!this.connections()) this.#waiting.push(event);
    for (const session of this.#open()) {
      if ((session.intents & event.intent) === event.intent) dispatch(session, event.name, event.data);
    }
  }

  #open(): ISession[] {
    return [...this.#sessions.values()].filter(({ socket }) => socket && socket.readyState === socket.OPEN);
  }

  #identify(socket: WebSocket, intents: number): void {
    const { chats, user, url, guild } = this.#parts;
    if (intents & INTENTS.content && chats.withheld.has("message-content")) return void socket.close(4014);
    const [id, session] = [randomUUID(), { socket, intents, sent: [] }];
    this.#sessions.set(id, session);
    const guilds = [{ id: guild().id, unavailable: true }];
    dispatch(session, "READY", {
      v: 10,
      user,
      guilds,
      session_id: id,
      resume_gateway_url: url,
      application: { id: user.id, flags: 0 },
    });
    dispatch(session, "GUILD_CREATE", guild());
    // Only a session that resumes is told what it missed.
    this.#waiting.length = 0;
  }

  #resume(socket: WebSocket, session: ISession | undefined, sequence: number): void {
    if (!session) return void socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    session.socket = socket;
    for (const frame of session.sent.slice(sequence)) socket.send(frame);
    dispatch(session, "RESUMED", {});
    for (const event of this.#waiting.splice(0)) this.publish(event);
  }
}

function dispatch(session: ISession, name: string, data: object): void {
  const frame = JSON.stringify({ op: OP.dispatch, s: session.sent.length + 1, t: name, d: data });
  session.sent.push(frame);
  session.socket?.send(frame);
}
