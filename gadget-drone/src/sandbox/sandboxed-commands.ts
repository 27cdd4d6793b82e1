import type { ICheckoutCommands, ICommandRights } from "./sandbox-api.ts";
import { createSandboxRunner, type ISandboxRunner, type ISandboxRunnerOptions } from "./sandbox-runner.ts";

/** Read-only commands have a sandbox of their own, so that a turn in Plan mode ends no server. */
export function createSandboxedCommands(
  options: Omit<ISandboxRunnerOptions, "isReadOnly" | "currentRights">,
): ICheckoutCommands {
  const runners = new Map<boolean, ISandboxRunner>();
  let newest: ICommandRights;

  async function endAll(): Promise<void> {
    await Promise.all([...runners.values()].map((runner) => runner.endAll()));
  }

  return {
    under(rights) {
      newest = rights;
      for (const runner of runners.values()) runner.followRights();
      const { isReadOnly } = rights;
      const runner =
        runners.get(isReadOnly) ?? createSandboxRunner({ ...options, isReadOnly, currentRights: () => newest });
      runners.set(isReadOnly, runner);
      return { run: (command) => runner.run(command, rights), start: runner.start, attend: runner.attend, endAll };
    },
    endAll,
  };
}
