import { userInfo } from "node:os";
import { type AuditLog, type IDeed, outcomeOf } from "../audit/audit-log.ts";
import { detailsOf } from "../audit/details.ts";

export interface ICommandDeed<Result> {
  /** The command's words, such as "user ban". */
  action: string;
  resource: string | null;
  /** What else to record once it has worked. */
  fieldsOf?: (result: Result) => object;
}

/** Runs an administrative command's change, and records how it ended. */
export async function audited<Result>(
  audit: AuditLog,
  { action, resource, fieldsOf }: ICommandDeed<Result>,
  change: () => Promise<Result>,
): Promise<Result> {
  const deed: IDeed = { actor: `cli:${loginName()}`, address: null, action, resource, details: {} };
  const result = await change().catch(async (error: unknown) => {
    await audit.record(deed, outcomeOf(error));
    throw error;
  });
  await audit.record({ ...deed, details: detailsOf(fieldsOf?.(result) ?? {}) }, "ok");
  return result;
}

function loginName(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    // A container may run as a number that has no name.
    return String(process.getuid?.());
  }
}
