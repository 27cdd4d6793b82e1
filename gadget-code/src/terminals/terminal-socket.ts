import { randomUUID } from "node:crypto";
import { type Duplex, finished } from "node:stream";
import {
  attachSchema,
  type Done,
  GadgetError,
  type ITerminalClientMessages,
  type ITerminalServerMessages,
  TERMINAL_LIMITS,
  terminalInputSchema,
  type ViewerMessage,
} from "@gadget/api";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Namespace, Socket } from "socket.io";
import { takePoint } from "../accounts/rates.ts";
import { admitClients, currentUserOf, type IAdmissionParts } from "../sockets/admission.ts";
import { answer } from "../sockets/answer.ts";
import type { Terminals } from "./terminals.ts";

/** The drone sends less than this ahead. The service holds it to that. */
const MAX_UNSHOWN_BYTES = 512 * 1024;
const MAX_UNSHOWN_CHUNKS = 1000;
const DONE: Done = { ok: true };

type TerminalSocket = Socket<ITerminalClientMessages, ITerminalServerMessages>;

export function serveTerminals(
  namespace: Namespace<ITerminalClientMessages, ITerminalServerMessages>,
  { terminals, ...parts }: IAdmissionParts & { terminals: Terminals },
): void {
  const { accounts, requestRates, logger } = parts;
  // Typing has a limit of its own, so that a held key or a moving mouse uses up no requests.
  const typingRate = new RateLimiterMemory({ points: TERMINAL_LIMITS.messagesPerSecond, duration: 1 });
  admitClients(namespace, parts);

  namespace.on("connection", (socket) => {
    const { userId } = socket.data;
    let stream: Duplex | undefined;
    let isTaken = false;

    socket.on(
      "attach",
      answer(logger, attachSchema, async ({ sessionId, terminalId }) => {
        await requestRates.take(userId, undefined);
        if (isTaken) throw new GadgetError("conflict", "A connection carries one terminal. Open another for the next.");
        isTaken = true;
        try {
          stream = await terminals.attach(await currentUserOf(socket, accounts), sessionId, terminalId);
        } finally {
          isTaken = stream !== undefined;
        }
        if (socket.connected) passOutput(stream, socket);
        else stream.destroy();
        return DONE;
      }),
    );
    socket.on(
      "input",
      answer(logger, terminalInputSchema, async (input) => {
        await takePoint(typingRate, userId, () => `That is over ${typingRate.points} terminal messages in a second.`);
        if (!stream) throw new GadgetError("not_found", "No terminal is attached. Send “attach” first.");
        if (stream.writableLength > 2 * TERMINAL_LIMITS.waitingInputBytes) {
          throw new GadgetError("too_large", "The terminal has not taken the earlier input yet. Send less at once.");
        }
        tell(stream, input);
        return DONE;
      }),
    );
    socket.once("disconnect", () => stream?.destroy());
  });
}

/** A receipt cannot be guessed, so a client that does not read cannot make the service hold more for it. */
function passOutput(stream: Duplex, socket: TerminalSocket): void {
  const unshown = { bytes: 0, chunks: 0 };
  function count(bytes: number): void {
    unshown.bytes += bytes;
    unshown.chunks += Math.sign(bytes);
    if (unshown.bytes > MAX_UNSHOWN_BYTES || unshown.chunks > MAX_UNSHOWN_CHUNKS) stream.pause();
    else stream.resume();
  }
  stream.on("data", (bytes: Buffer) => {
    const receipt = randomUUID();
    count(bytes.length);
    socket.emit("output", bytes, receipt, (returned) => {
      if (returned !== receipt) return;
      tell(stream, { type: "shown", bytes: bytes.length });
      count(-bytes.length);
    });
  });
  // The transport is closed, not the socket, so that a client connects again by itself.
  finished(stream, { writable: false }, () => socket.conn.close());
}

function tell(stream: Duplex, message: ViewerMessage): void {
  stream.write(`${JSON.stringify(message)}\n`);
}
