import { stripVTControlCharacters } from "node:util";
import { createLineSplitter, TERMINAL_NAMESPACE, unwrapReply } from "@gadget/api";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";

/** Attaches as the IDE does. `text` is the end of what came since the last reset, without escape sequences. */
export async function attachTerminal(stack, session, { _id: terminalId }) {
  const options = { auth: { token: stack.user.token }, transports: ["websocket"], forceNew: true, reconnection: false };
  const socket = io(`${stack.url}${TERMINAL_NAMESPACE}`, options);
  onTestFinished(() => socket.close());
  const split = createLineSplitter();
  let raw = "";
  let withheld: (() => void)[] | undefined;
  const send = async (input) => unwrapReply(await socket.emitWithAck("input", input));
  const terminal = {
    socket,
    send,
    bytes: 0,
    drawings: 0,
    exit: undefined,
    text: () => stripVTControlCharacters(raw.replaceAll("\x1b[?2004l\r", "")),
    shows: (pattern) => expect.poll(terminal.text).toMatch(pattern),
    async run(command, pattern) {
      await send({ type: "keys", text: `${command}\r` });
      if (pattern) await terminal.shows(pattern);
    },
    /** Stops showing output, as a frozen tab does. Returns what thaws it. */
    freeze() {
      withheld = [];
      return () => {
        for (const acknowledge of withheld) acknowledge();
        withheld = undefined;
      };
    },
  };
  socket.on("output", (bytes, receipt, acknowledge) => {
    terminal.bytes += bytes.length;
    for (const message of split(bytes).map((line) => JSON.parse(line))) {
      if (message.type === "reset") {
        terminal.drawings++;
        raw = "";
      }
      if (message.type === "text") raw = (raw + message.text).slice(-200_000);
      if (message.type === "exit") terminal.exit = message.code;
    }
    if (withheld) withheld.push(() => acknowledge(receipt));
    else acknowledge(receipt);
  });
  unwrapReply(await socket.emitWithAck("attach", { sessionId: session._id, terminalId }));
  return terminal;
}
