import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import type { DroneStreamInput, DroneStreamName, IStreamFrame } from "@gadget/api";
import { FramedStream } from "@gadget/streams";
import type { Signals } from "../sockets/signals.ts";
import type { IDroneRecord } from "./drone-model.ts";
import type { DroneRequests } from "./drone-requests.ts";

/** Opens byte streams to a drone, whichever web node holds its socket. A stream ends with that socket. */
export class DroneStreams {
  readonly #requests: DroneRequests;
  readonly #signals: Signals;
  readonly #hasOtherNodes: boolean;
  readonly #open = new Map<string, { stream: FramedStream; socketId: string }>();

  constructor(requests: DroneRequests, signals: Signals, hasOtherNodes: boolean) {
    this.#requests = requests;
    this.#signals = signals;
    this.#hasOtherNodes = hasOtherNodes;
    signals.drones.on("streamFrame", (socketId, frame) => this.#deliver(socketId, frame));
    signals.drones.on("droneLost", (socketId) => this.#breakOff(socketId));
  }

  async open<Name extends DroneStreamName>(
    target: IDroneRecord,
    name: Name,
    input: DroneStreamInput<Name>,
  ): Promise<Duplex> {
    const drone = await this.#requests.whenReachable(target);
    const { drones } = this.#signals;
    const { socketId } = drone;
    const id = randomUUID();
    const stream = new FramedStream(id, (frame) => {
      const socket = drones.sockets.get(socketId);
      if (socket) socket.emit("streamFrame", frame);
      else drones.to(socketId).emit("streamFrame", frame);
    });
    this.#open.set(id, { stream, socketId });
    stream.once("close", () => this.#open.delete(id));
    try {
      await this.#requests.ask(drone, "openStream", { id, name, input });
      return stream;
    } catch (error) {
      stream.destroy();
      throw error;
    }
  }

  /** From a drone whose socket is on this node. */
  receive(socketId: string, frame: IStreamFrame): void {
    if (this.#deliver(socketId, frame) || !this.#hasOtherNodes) return;
    this.#signals.drones.serverSideEmit("streamFrame", socketId, frame);
  }

  loseSocket(socketId: string): void {
    this.#breakOff(socketId);
    if (this.#hasOtherNodes) this.#signals.drones.serverSideEmit("droneLost", socketId);
  }

  #deliver(socketId: string, frame: IStreamFrame): boolean {
    const open = this.#open.get(frame.id);
    if (open?.socketId === socketId) open.stream.receive(frame);
    return open !== undefined;
  }

  #breakOff(socketId: string): void {
    for (const open of this.#open.values()) if (open.socketId === socketId) open.stream.breakOff();
  }
}
