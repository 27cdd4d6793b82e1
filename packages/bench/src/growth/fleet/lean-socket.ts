import { once } from "node:events";
import { type IFailure, unwrapReply } from "@gadget/api";
import { WebSocket } from "ws";

const PING = "2";
const PONG = "3";
const [CONNECT, EVENT, ACK] = ["40", "42", "43"];
/** A mask of zeros changes nothing, and so costs nothing. */
const LEAN = { perMessageDeflate: false, skipUTF8Validation: true, generateMask: (): void => undefined };

/**
 * As much of a Socket.IO client as the fleet needs. The real one would take processor time from the service, with which
 * the fleet shares its cores.
 */
export class LeanSocket {
  onEvent: (name: string, message: unknown) => void = () => undefined;
  readonly #prefix: string;
  readonly #replies = new Map<number, (reply: never) => void>();
  #lastId = 0;

  static async connect(serverUrl: string, namespace: string, auth: object): Promise<LeanSocket> {
    const wire = new WebSocket(`${serverUrl}/socket.io/?EIO=4&transport=websocket`, LEAN);
    await once(wire, "message");
    wire.send(`${CONNECT}${namespace},${JSON.stringify(auth)}`);
    const answer = String(await once(wire, "message").then(([data]) => data));
    if (!answer.startsWith(CONNECT)) throw new Error(`The service refused a socket: ${answer}`);
    return new LeanSocket(wire, namespace);
  }

  private constructor(
    readonly wire: WebSocket,
    namespace: string,
  ) {
    this.#prefix = namespace === "/" ? "" : `${namespace},`;
    wire.on("message", (data) => this.#receive(String(data)));
  }

  async ask<Reply extends object>(name: string, message: object): Promise<Reply> {
    const id = ++this.#lastId;
    this.wire.send(`${EVENT}${this.#prefix}${id}${JSON.stringify([name, message])}`);
    return unwrapReply(await new Promise<Reply | IFailure>((resolve) => this.#replies.set(id, resolve)));
  }

  #receive(packet: string): void {
    if (packet === PING) {
      this.wire.send(PONG);
      return;
    }
    const start = packet.indexOf("[");
    const [first, second] = JSON.parse(packet.slice(start));
    if (!packet.startsWith(ACK)) {
      this.onEvent(first, second);
      return;
    }
    const id = Number(packet.slice(ACK.length + this.#prefix.length, start));
    this.#replies.get(id)?.(first as never);
    this.#replies.delete(id);
  }
}
