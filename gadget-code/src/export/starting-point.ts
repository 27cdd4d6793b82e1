// The packs in a file hold only what its chat session added to a commit of the repository. So a drone looks for that
// commit first: without it the checkout could never be made, and every turn would fail.
import { firstBaseOf, GadgetError } from "@gadget/api";
import type { IPlacement } from "../chat-sessions/chat-session-model.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import type { ISessionRecord } from "./file-format.ts";
import type { IExportParts } from "./parts.ts";

export interface IStartingPoint {
  fields: IPlacement & { baseCommit?: string };
  /** The commit that the chat session started from, if the repository lacks it. */
  lackedCommit?: string;
  lackedBranch?: string;
}

export async function findStartingPoint(
  parts: IExportParts,
  project: IProjectRecord,
  { files, baseBranch, baseCommit }: ISessionRecord,
  droneId: string | undefined,
): Promise<IStartingPoint> {
  const { sessions, projects, requests } = parts;
  const commit = files ? firstBaseOf(files.checkpoint) : baseCommit;
  if (!commit && !baseBranch) return { fields: await sessions.place(project, { baseBranch }, droneId) };

  const drone = await readerOf(parts, project, droneId);
  const source = { gitUrl: project.gitUrl, gitAccess: projects.gitAccessOf(project, drone.user) };
  const find = async (commit: string): Promise<boolean> =>
    (await requests.ask(drone, "findCommit", { ...source, projectId: project._id, commit })).isFound;
  const { branches, defaultBranch } = await requests.ask(drone, "listBranches", source);
  const hasBranch = baseBranch && branches.includes(baseBranch);
  const hasCommit = commit && (await find(commit));
  // A drone takes a later base for true only if it has fetched that one from the repository.
  if (hasCommit && files?.checkpoint.firstBase) await find(files.checkpoint.base);
  const start = { baseBranch: hasBranch ? baseBranch : defaultBranch, baseCommit: hasCommit ? commit : undefined };
  return {
    fields: {
      ...(await sessions.place(project, start, droneId)),
      ...(baseCommit && hasCommit && { baseCommit: commit }),
    },
    lackedCommit: hasCommit ? undefined : commit,
    lackedBranch: hasBranch ? undefined : (baseBranch ?? undefined),
  };
}

/** Another person's drone gets the project's git token only when it was chosen. */
async function readerOf(
  { projects, drones }: IExportParts,
  project: IProjectRecord,
  droneId: string | undefined,
): Promise<IDroneRecord> {
  const named = (await projects.homeDroneOf(project)) ?? droneId;
  const drone = named
    ? await projects.droneFor(project, named)
    : (await drones.ownedBy(project.user)).find(isReachable);
  if (drone) return drone;
  throw new GadgetError(
    "unavailable",
    "None of your drones is online to look for the chat session's base in the repository. Start one, and import again.",
  );
}
