import { type Command, InvalidArgumentError } from "commander";
import { lazily } from "./common.ts";

export function addServiceCommands(program: Command): void {
  const action = lazily(() => import("../service-commands.ts"));
  const commands = [
    program
      .command("up")
      .description("run the web service and one local drone")
      .option("--no-sandbox", "trust this machine: run commands without the sandbox")
      .action(action("up")),
    program.command("serve").description("run the web service alone").action(action("serve")),
  ];
  for (const command of commands) {
    command
      .option("--port <number>", "the port to listen on (default: 3080, or 3443 with --tls)", parsePort)
      .option("--host <address>", "the address to listen on", parseHost, "127.0.0.1")
      .option("--tls", "serve HTTPS, with a generated certificate unless you give one")
      .option("--behind-proxy", "a proxy in front does HTTPS; trust its X-Forwarded headers");
  }
}

function parsePort(typed: string): number {
  if (/^\s*\d+\s*$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

/** Node takes an empty host for every interface, which an unset shell variable must not bring about. */
function parseHost(typed: string): string {
  if (typed.trim()) return typed.trim().replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}
