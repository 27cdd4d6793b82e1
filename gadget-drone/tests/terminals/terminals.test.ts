import { Duplex } from "node:stream";
import { createLineSplitter, TERMINAL_LIMITS } from "@gadget/api";
import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Terminals } from "../../src/terminals/terminals.ts";
import { createMachine, isLinux, RIGHTS } from "../sandbox/machine.ts";

const PLACE = { sessionId: "one", epoch: 1 };

function setUp(isSandboxed) {
  const checkout = createMachine({ isSandboxed }).open();
  const saveSoon = vi.fn();
  const terminals = new Terminals({ open: async () => checkout }, { saveSoon });
  const open = () => terminals.open({ checkout: PLACE, permissions: RIGHTS });

  /** A viewer that draws what it is sent, as the IDE does. */
  async function attach({ _id }) {
    const screen = new xterm.Terminal({ allowProposedApi: true, scrollback: 10_000 });
    const split = createLineSplitter();
    const send = (message) => stream.push(`${JSON.stringify(message)}\n`);
    const stream = new Duplex({
      read() {},
      async write(chunk, _encoding, written) {
        for (const message of split(chunk).map((line) => JSON.parse(line))) {
          if (message.type === "reset") screen.reset();
          if (message.cols) screen.resize(message.cols, message.rows);
          if (message.type === "text") await new Promise((resolve) => screen.write(message.text, resolve));
          if (message.type === "exit") viewer.exit = message.code;
        }
        send({ type: "shown", bytes: chunk.length });
        written();
      },
    });
    const lines = ({ active } = screen.buffer) =>
      Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true));
    const viewer = {
      screen,
      send,
      lines,
      exit: undefined,
      shows: (pattern) => expect.poll(() => lines().join("\n").trimEnd()).toMatch(pattern),
      async type(text, pattern) {
        send({ type: "keys", text });
        if (pattern) await viewer.shows(pattern);
      },
    };
    await terminals.attach(PLACE, _id, stream);
    return viewer;
  }

  return { ...checkout, terminals, saveSoon, open, attach };
}

describe.each([["on the host", false], ...(isLinux ? [["in a sandbox", true]] : [])])("%s", (_name, isSandboxed) => {
  test("is a person's shell: sizes, UTF-8, job control, the project's variables, and no descriptor of ours", async () => {
    const { open, attach, commands, saveSoon } = setUp(isSandboxed);
    commands.setVariables({ EDITOR: "vi", NODE_OPTIONS: "--require=missing" });
    const { type, send, shows } = await attach(await open());
    await shows(/^checkout \$$/m);
    await type(`a=é世; echo "\${#a} $TERM $EDITOR $NODE_OPTIONS [$PAGER$GIT_PAGER$NO_COLOR$NODE_PATH]"\r`);
    await shows(/^2 xterm-256color vi --require=missing \[\]$/m);
    if (isSandboxed) await type("echo fds $(ls /proc/self/fd)\r", /^fds 0 1 2 3$/m);

    await type(`sh -c 'trap "stty size" WINCH; echo wait$?; while :; do sleep 0.05; done'\r`, /^wait0$/m);
    send({ type: "size", cols: 120, rows: 33 });
    await shows(/^33 120$/m);
    await type("\x1a", /Stopped/);
    await type("clear; fg\r", /^sh -c .*done'$/);
    await type("\x03", /\$$/);
    await type("echo code $?\r", /^code 130$/m);
    await expect.poll(() => saveSoon.mock.lastCall).toEqual([PLACE]);
    expect(commands.hasPersonPrograms()).toBe(true);
  });

  test("an exited shell leaves its code and its screen", async () => {
    const { open, attach, terminals, commands } = setUp(isSandboxed);
    const opened = await open();
    const first = await attach(opened);
    await first.type("echo last$?; exit 3\r");
    await expect.poll(() => first.exit).toBe(3);
    const later = await attach(opened);
    await expect.poll(() => later.exit).toBe(3);
    await later.shows(/^last0$/m);
    expect(terminals.list(PLACE)).toEqual([{ ...opened, hasExited: true }]);
    expect([terminals.list({ ...PLACE, epoch: 2 }), commands.hasPersonPrograms()]).toEqual([[], false]);
  });
});

test("a later viewer gets the same screen, with bounded scrollback and a full-screen program's modes", async () => {
  const { open, attach } = setUp(isLinux);
  const opened = await open();
  const first = await attach(opened);
  await first.type("seq 6000 | tee numbers; printf '\\e[31mred\\e[0m\\n'\r", /^red\ncheckout \$$/m);
  await first.type("printf '\\e[?1049h\\e[?1000h\\e[Hfull%s' screen; read; printf '\\e[?1049l'\r", /^fullscreen$/);
  const second = await attach(opened);
  await second.shows(/^fullscreen$/);
  expect(second.screen.modes.mouseTrackingMode).toBe("vt200");
  await second.type("\r", /\ncheckout \$$/);
  await first.shows(/\ncheckout \$$/);
  expect(second.lines().slice(-4000)).toEqual(first.lines().slice(-4000));
  expect(second.lines().length).toBeLessThan(TERMINAL_LIMITS.scrollbackLines + 30);
  const red = second.screen.buffer.active.getLine(second.lines().indexOf("red"));
  expect(red.getCell(0).getFgColor()).toBe(1);
});

test("after a flood a viewer has its end, whole, and live output again", async () => {
  const { open, attach } = setUp(isLinux);
  const { type, lines, screen } = await attach(await open());
  await type("seq -f %050g 30000\r");
  const lineAbove = ({ active } = screen.buffer) => active.getLine(active.length - 2).translateToString(true);
  await expect.poll(() => lineAbove()).toMatch(/^0+30000$/);
  const last = Array.from({ length: 5000 }, (_, index) => String(25_001 + index).padStart(50, "0"));
  await expect.poll(() => lines().slice(-5001, -1).join() === last.join()).toBe(true);
  await type("echo live$?\r", /^live0$/m);
});

test("a long paste arrives whole at a slow reader, and a query is answered once", async () => {
  const { open, attach, get } = setUp(isLinux);
  const opened = await open();
  const [{ type, shows }] = await Promise.all([attach(opened), attach(opened)]);
  await type("stty raw -echo; echo go$?; sleep 0.2; head -c 300000 > pasted; stty sane; echo got$?\r", /go0/);
  const pieces = Array.from({ length: 10 }, (_, digit) => String(digit).repeat(30_000));
  for (const piece of pieces) await type(piece);
  await shows(/got0/);
  expect(get("pasted")).toBe(pieces.join(""));
  await type("clear; printf '\\e[6n'; read -sdR; echo at $(cut -c3- <<<$REPLY)\r", /^at 1;1\ncheckout \$$/);
});

test("a chat session has a limited number of terminals", async () => {
  const { terminals, open } = setUp(isLinux);
  const opened = await Promise.all(Array.from({ length: TERMINAL_LIMITS.perSession }, open));
  await expect(open()).rejects.toThrow("can have 8 terminals");
  await terminals.close(PLACE, opened[2]._id);
  expect((await open()).name).toBe("Terminal 3");
});

test("lines come out the same however their bytes are cut", () => {
  const line = fc.string({ unit: "grapheme" }).map((text) => JSON.stringify(text));
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (lines, step) => {
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(""));
    const split = createLineSplitter();
    const starts = Array.from({ length: Math.ceil(bytes.length / step) }, (_, index) => index * step);
    expect(starts.flatMap((start) => split(bytes.subarray(start, start + step)))).toEqual(lines);
  });
  fc.assert(property, { seed: 6 });
});
