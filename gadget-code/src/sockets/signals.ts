import {
  DRONE_NAMESPACE,
  type IChange,
  type IClientMessages,
  type IDroneMessages,
  type IServerMessages,
  type IServiceMessages,
  type IStreamFrame,
  type ITurnEvent,
} from "@gadget/api";
import type { Namespace, Server } from "socket.io";
import { RecentChecks } from "./recent-checks.ts";

/** What the web node that holds a drone's socket tells the others. */
interface INodeMessages {
  streamFrame(socketId: string, frame: IStreamFrame): void;
  droneLost(socketId: string): void;
}

export type ClientNamespace = Namespace<IClientMessages, IServerMessages>;
export type DroneNamespace = Namespace<IDroneMessages, IServiceMessages, INodeMessages>;

export const rooms = {
  user: (userId: string): string => `user:${userId}`,
  session: (sessionId: string): string => `session:${sessionId}`,
  drone: (droneId: string): string => `drone:${droneId}`,
};

/** Hints that something is new in the database. Nothing depends on one arriving: cursors and heartbeats catch up. */
export class Signals {
  readonly clients: ClientNamespace;
  readonly drones: DroneNamespace;
  readonly recent = new RecentChecks();

  constructor(io: Server) {
    this.clients = io.of("/");
    this.drones = io.of(DRONE_NAMESPACE);
  }

  turnEvents(turn: { _id: string; session: string }, events: ITurnEvent[]): void {
    if (events.length === 0) return;
    this.clients
      .to(rooms.session(turn.session))
      .emit("turnEvents", { sessionId: turn.session, turnId: turn._id, events });
  }

  changed(userId: string, change: IChange): void {
    this.recent.forget("sessionId" in change ? change.sessionId : userId);
    this.clients.to(rooms.user(userId)).emit("changed", change);
  }

  /** Everyone sees a shared drone. */
  dronesChanged(
    { _id, user, isShared }: { _id: string; user: string; isShared: boolean },
    kind: "drones" | "providers" = "drones",
  ): void {
    this.recent.forget(_id);
    (isShared ? this.clients : this.clients.to(rooms.user(user))).emit("changed", { kind });
  }

  sessionChanged(userId: string, sessionId: string): void {
    this.changed(userId, { kind: "session", sessionId });
  }

  /** A turn was added or has begun, which changes no lease. */
  turnAdvanced(userId: string, sessionId: string): void {
    this.clients.to(rooms.user(userId)).emit("changed", { kind: "session", sessionId });
  }

  /** Wakes the drone that holds a chat session or, while none does, all of its owner's. */
  wake(session: { user: string; drone: string | null }): void {
    this.drones.to(session.drone ? rooms.drone(session.drone) : rooms.user(session.user)).emit("wake");
  }

  /** Asks a user's drones, and the shared ones that held their chat sessions, to report their holdings. */
  tidy(userId: string, sessions: { drone: string | null }[]): void {
    const holders = sessions.flatMap(({ drone }) => (drone ? rooms.drone(drone) : []));
    this.drones.to([rooms.user(userId), ...holders]).emit("tidy");
  }
}
