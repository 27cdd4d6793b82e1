// One terminal: a program that the drone starts in the checkout's sandbox. It holds the PTY and the screen, so whatever
// a command prints, and however much, is parsed here and never in the drone.
// Its input is lines of "VIEWER MESSAGE". Its output is the same, and the words of `NEWS`.
import { createInterface } from "node:readline";
import { spawn } from "@lydell/node-pty";
import { type HostMessage, type IHostSettings, LAST_SCREEN, NEWS } from "../host-protocol.ts";
import { Keyboard } from "./keyboard.ts";
import { Screen } from "./screen.ts";
import { shellEnvironment } from "./shell-environment.ts";
import { Viewers } from "./viewers.ts";

const START_SIZE = { cols: 80, rows: 24 };
const ACTIVITY_MS = 500;
const LAST_SCROLLBACK_LINES = 200;

const [bash = "bash", settingsJson = ""] = process.argv.slice(2);
const settings: IHostSettings = JSON.parse(settingsJson);
// So that a `pkill node` typed into the terminal does not end it.
process.title = "gadget-terminal";

const say = (line: string): void => void process.stdout.write(`${line}\n`);
const pty = spawn(bash, ["-i"], { ...START_SIZE, name: "xterm-256color", env: shellEnvironment(process.env) });
const keyboard = new Keyboard(pty, settings.waitingInputBytes);
const screen = new Screen({ ...START_SIZE, scrollback: settings.scrollbackLines }, (reply) => keyboard.type(reply));
const viewers = new Viewers({ screen, say, pace, messageCharacters: settings.messageCharacters });
let isNewsDue = false;
let hasExited = false;

/** While the PTY is not read, the program that writes to it waits. */
function pace(): void {
  if (screen.isBehind || viewers.isAnyBehind) pty.pause();
  else pty.resume();
}

function handle(viewer: string, message: HostMessage): void {
  if (message.type === "attach") viewers.attach(viewer);
  else if (message.type === "detach") viewers.detach(viewer);
  else if (message.type === "shown") viewers.countShown(viewer, message.bytes);
  else if (hasExited) return;
  else if (message.type === "keys") keyboard.type(message.text);
  else {
    pty.resize(message.cols, message.rows);
    screen.resize(message, () => viewers.broadcast(message));
  }
}

pty.onData((text) => {
  screen.write(text, () => {
    viewers.print(text);
    pace();
  });
  pace();
  if (isNewsDue) return;
  isNewsDue = true;
  setTimeout(() => {
    isNewsDue = false;
    say(NEWS.active);
  }, ACTIVITY_MS);
});

pty.onExit(({ exitCode, signal }) => {
  hasExited = true;
  screen.write("", () => {
    viewers.catchUpAll();
    for (const line of viewers.linesOfScreen(LAST_SCROLLBACK_LINES)) say(`${LAST_SCREEN} ${line}`);
    process.stdout.write("", () => process.exit(signal ? 128 + signal : exitCode));
  });
});

createInterface({ input: process.stdin })
  .on("line", (line) => {
    const space = line.indexOf(" ");
    handle(line.slice(0, space), JSON.parse(line.slice(space + 1)));
  })
  .on("close", () => process.exit());
say(NEWS.ready);
