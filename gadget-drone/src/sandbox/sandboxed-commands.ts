import { nothingListens } from "./network/inbound.ts";
import type { ICheckoutCommands, ICommandRights } from "./sandbox-api.ts";
import { createSandboxRunner, type ISandboxRunner, type ISandboxRunnerOptions } from "./sandbox-runner.ts";
import { exportScript } from "./variables.ts";

/** Read-only commands have a sandbox of their own, so that a turn in Plan mode ends no server. */
export function createSandboxedCommands(
  options: Omit<ISandboxRunnerOptions, "isReadOnly" | "currentRights" | "currentExports">,
): ICheckoutCommands {
  const runners = new Map<boolean, ISandboxRunner>();
  let newest: ICommandRights;
  let exports = "";
  const current = { currentRights: () => newest, currentExports: () => exports };

  function runnerFor(isReadOnly: boolean): ISandboxRunner {
    const runner = runners.get(isReadOnly) ?? createSandboxRunner({ ...options, ...current, isReadOnly });
    runners.set(isReadOnly, runner);
    return runner;
  }

  async function endAll(): Promise<void> {
    await Promise.all([...runners.values()].map((runner) => runner.endAll()));
  }

  return {
    under(rights) {
      newest = rights;
      for (const runner of runners.values()) runner.followRights();
      const runner = runnerFor(rights.isReadOnly);
      return { run: (command) => runner.run(command, rights), start: runner.start, attend: runner.attend, endAll };
    },
    setVariables(variables) {
      exports = exportScript(variables);
    },
    connect: (port) => runners.get(false)?.connect(port) ?? Promise.reject(nothingListens(port)),
    hasPersonPrograms: () => [...runners.values()].some((runner) => runner.hasPersonPrograms()),
    // The read-only sandbox changes no file.
    watchQuiet: () => runnerFor(false).watchQuiet(),
    async endAgentProcesses() {
      await Promise.all([...runners.values()].map((runner) => runner.endAgentProcesses()));
    },
    endAll,
  };
}
