import { messageOf } from "@gadget/api";
import { rightsOfPerson } from "../approvals/rights.ts";
import type { ISandboxes } from "../sandbox/sandbox-api.ts";
import type { ICheckoutFolders } from "../workspace/workspace-api.ts";
import { CheckoutRecord } from "./checkout-record.ts";
import { variablesOf } from "./preparation.ts";

const CLEANUP_MS = 60_000;

/** Runs the project's cleanup command, if it has one. Never rejects: it resolves to what went wrong. */
export async function cleanUp(
  sandboxes: ISandboxes,
  folders: ICheckoutFolders & { sessionId: string },
  timeoutMs = CLEANUP_MS,
): Promise<string | undefined> {
  const record = (await CheckoutRecord.read(folders.processDir))?.value;
  if (!record?.forCleanup) return undefined;
  // It may run what the agent wrote, and nobody is there to approve of that.
  if (sandboxes.isolation === "none" || (record.isGuest && sandboxes.isolation !== "sandbox")) {
    return "was not run, because this drone has no sandbox";
  }
  const { cleanupCommand: script, variables, permissions } = record.forCleanup;
  const commands = sandboxes.commandsFor({ ...folders, projectId: record.projectId });
  try {
    commands.setVariables(variablesOf(variables, record));
    // Its output may hold a variable's value, which must stay out of the drone's log.
    const { exitCode, isTimedOut } = await commands
      .under(rightsOfPerson(permissions))
      .run({ script, timeoutMs, signal: new AbortController().signal, onOutput: () => {} });
    if (isTimedOut) return `was ended after ${timeoutMs / 1000} s`;
    return exitCode === 0 ? undefined : `failed with exit code ${exitCode}`;
  } catch (error) {
    return `failed (${messageOf(error)})`;
  } finally {
    await commands.endAll().catch(() => undefined);
  }
}
