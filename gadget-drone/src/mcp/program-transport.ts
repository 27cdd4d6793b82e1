// The SDK's own stdio transport would start the server as a child of the drone, outside the sandbox.
import { stripVTControlCharacters } from "node:util";
import { messageOf } from "@gadget/api";
import { ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import type { ICommandRunner, IProgram } from "../sandbox/command-runner.ts";
import type { IProgramDefinition } from "./definition.ts";
import { asBashWord } from "./variables.ts";

const KEPT_ERROR_BYTES = 4000;
const SHOWN_CHARACTERS = 600;
/** Each costs a failed parse, so a program that only prints would keep the drone busy for good. */
const MAX_STRAY_LINES = 10_000;

/** `onFailure` is told why the server can answer no more. */
export function programTransport(
  definition: IProgramDefinition,
  commands: ICommandRunner,
  onFailure: (cause: string) => void,
): Transport {
  const messages = new ReadBuffer();
  let lastOutput: Buffer = Buffer.alloc(0);
  let strayLines = 0;
  let program: Promise<IProgram> | undefined;

  function onOutput(chunk: Buffer): void {
    if (!program) return;
    lastOutput = Buffer.concat([lastOutput, chunk]).subarray(-KEPT_ERROR_BYTES - 1);
    strayLines += chunk.toString("latin1").split("\n").length - 1;
    try {
      messages.append(chunk);
    } catch (error) {
      onFailure(`its message was too large: ${messageOf(error)}`);
    }
    for (;;) {
      try {
        const message = messages.readMessage();
        if (!message) break;
        strayLines = 0;
        transport.onmessage?.(message);
      } catch {
        // Servers often print their log among the messages.
      }
    }
    if (strayLines > MAX_STRAY_LINES) onFailure(`it printed ${MAX_STRAY_LINES} lines that are not MCP messages`);
  }

  const transport: Transport = {
    async start() {
      program = commands.start(scriptOf(definition), onOutput);
      void (await program).exitCode.then((code) => onFailure(describeExit(code, lastOutput.toString())));
    },
    send: async (message) => (await program)?.write(serializeMessage(message)),
    async close() {
      const ending = program;
      program = undefined;
      transport.onclose?.();
      await (await ending)?.end();
    },
  };
  return transport;
}

/** The end of its standard error is printed, after a NUL, only once it has exited. So it splits no message. */
function scriptOf({ command, args, env }: IProgramDefinition): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${asBashWord(value)}`);
  const words = [command, ...args].map(asBashWord);
  return `exec 3>&1
{
  set -- ${words.join(" ")}
  ${variables.length > 0 ? `export ${variables.join(" ")}` : ""}
  exec -- "$@"
} 2>&1 >&3 3>&- | { printf '\\n\\0%s' "$(tail -c ${KEPT_ERROR_BYTES})"; }
exit "\${PIPESTATUS[0]}"`;
}

function describeExit(code: number | null, output: string): string {
  if (code === null) return "it was ended";
  const said = stripVTControlCharacters(output.slice(output.lastIndexOf("\0") + 1))
    .split("\n")
    .filter((line) => !/^\s+at /.test(line))
    .join(" ")
    .replace(/bash: line \d+: (exec: )?/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(-SHOWN_CHARACTERS);
  return `it exited with code ${code}${said && `: ${said}`}`;
}
