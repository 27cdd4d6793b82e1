import type { ICheckResult, IInboxItem, ITranscript } from "@gadget/api";

const NAMED_FILES = 3;
const ERROR_CHARACTERS = 300;

export type IOutcome = Omit<IInboxItem, "session" | "project" | "name" | "endedAt"> & { endedAt: Date };

/** Undefined for a turn that was stopped, or that another took in as steering. */
export function outcomeOf(
  turnId: string,
  { end, startedAt, changes }: ITranscript,
  check: ICheckResult | undefined,
): IOutcome | undefined {
  if (!end || end.status === "stopped" || (end.status === "finished" && startedAt === undefined)) return undefined;
  return {
    turn: turnId,
    endedAt: new Date(),
    status: end.status,
    ...(end.error && { error: end.error.slice(0, ERROR_CHARACTERS).toWellFormed() }),
    files: changes?.files.slice(0, NAMED_FILES) ?? [],
    fileCount: changes?.total ?? 0,
    ...(check && { check }),
  };
}
