import { probeBubblewrap } from "./bubblewrap.ts";
import { createHostRunner } from "./host-runner.ts";
import { machineNetwork } from "./network/outside.ts";
import type { ICheckoutCommands, ICheckoutPlace, ISandboxes } from "./sandbox-api.ts";
import { createSandboxedCommands } from "./sandboxed-commands.ts";

export interface ISandboxOptions {
  /** The real path of the drone's folder. */
  workspace: string;
  isTrusted: boolean;
  onProgress(text: string): void;
}

export async function openSandboxes({ workspace, isTrusted, onProgress }: ISandboxOptions): Promise<ISandboxes> {
  if (isTrusted) return { isolation: "trusted", commandsFor: commandsOnHost };
  const probe = await probeBubblewrap(onProgress);
  if (probe.kind === "unusable") {
    return { isolation: "none", problem: probe.problem, commandsFor: commandsOnHost };
  }
  const { programs } = probe;
  return {
    isolation: "sandbox",
    commandsFor: (place) => createSandboxedCommands({ programs, workspace, place, outside: machineNetwork }),
  };
}

export function commandsOnHost(place: ICheckoutPlace): ICheckoutCommands {
  const runner = createHostRunner(place);
  return { ...runner, under: () => runner };
}
