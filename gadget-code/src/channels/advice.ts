import { cliCommand, quoteForShell } from "../invocation.ts";
import type { IChannelStatus } from "./channel-model.ts";

/** The cause of a channel's state and the next step, for an admin. */
export function adviceOn({ state, problem, kind, apiUrl }: IChannelStatus): string {
  const addAgain = `${cliCommand()} channel add ${kind}${apiUrl ? ` --api-url ${quoteForShell(apiUrl)}` : ""}`;
  return {
    connected: "It is connected.",
    waiting: "It connects within seconds while the service is running.",
    failing: `${problem} A running service keeps trying.`,
    stopped: `${problem} It is not tried again until you run: ${addAgain}`,
  }[state];
}
