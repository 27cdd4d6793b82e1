import { createHostRunner } from "./host-runner.ts";
import type { ICheckoutCommands, ICheckoutPlace, ISandboxes } from "./sandbox-api.ts";

export interface ISandboxOptions {
  /** The real path of the drone's folder. */
  workspace: string;
  isTrusted: boolean;
  onProgress(text: string): void;
}

export async function openSandboxes({ isTrusted }: ISandboxOptions): Promise<ISandboxes> {
  if (isTrusted) return { isolation: "trusted", commandsFor: commandsOnHost };
  return { isolation: "none", problem: "This drone has no sandbox.", commandsFor: commandsOnHost };
}

function commandsOnHost(place: ICheckoutPlace): ICheckoutCommands {
  const runner = createHostRunner(place);
  return { under: () => runner, endAll: runner.endAll };
}
