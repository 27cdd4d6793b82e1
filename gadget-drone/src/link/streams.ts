import type { Duplex } from "node:stream";
import { type DroneStreamInput, type DroneStreamName, droneStreams, GadgetError, parseInput } from "@gadget/api";
import { FramedStream } from "@gadget/streams";
import type { ServiceSocket } from "./service-socket.ts";

/** Each resolves once it has taken the stream over. A rejection is the service's answer. */
export type StreamHandlers = {
  [Name in DroneStreamName]: (input: DroneStreamInput<Name>, stream: Duplex) => Promise<void>;
};

/** The drone's ends of the streams that the service opens. None outlives the connection that it was opened on. */
export class Streams {
  readonly #socket: ServiceSocket;
  readonly #handlers: StreamHandlers;
  readonly #open = new Map<string, FramedStream>();

  constructor(socket: ServiceSocket, handlers: StreamHandlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    socket.on("streamFrame", (frame) => this.#open.get(frame.id)?.receive(frame));
    socket.on("disconnect", () => {
      for (const stream of this.#open.values()) stream.breakOff();
    });
  }

  async open(id: string, name: string, input: unknown): Promise<void> {
    if (!Object.hasOwn(droneStreams, name))
      throw new GadgetError("incompatible", `This drone has no ${name}. Upgrade it.`);
    const known = name as DroneStreamName;
    const handle = this.#handlers[known] as (input: unknown, stream: Duplex) => Promise<void>;
    const stream = new FramedStream(id, (frame) => this.#socket.sendFrame(frame));
    this.#open.set(id, stream);
    stream.once("close", () => this.#open.delete(id));
    try {
      await handle(parseInput(droneStreams[known], input), stream);
    } catch (error) {
      stream.destroy();
      throw error;
    }
  }
}
