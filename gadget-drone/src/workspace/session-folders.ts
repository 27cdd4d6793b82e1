// A checkout is two folders: the working files and the drone's records of them. The files arrive last and leave first,
// each by one rename. So records without files are a crash's leftovers, while files without records are somebody's
// work, and are set aside.
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { idSchema } from "@gadget/api";
import { exists, namesIn, readInside, removeTree } from "./disk.ts";
import { readState } from "./formats.ts";
import { clearLeftovers } from "./git-dir.ts";
import { type ILayout, type ISessionPaths, sessionPathsOf, UNFINISHED, unfinishedNameOf } from "./layout.ts";

const MOST_ALTERNATES_BYTES = 64 * 1024;

export interface IAside {
  sessionId: string;
  folder: string;
}

export function isId(name: string): boolean {
  return idSchema.safeParse(name).success;
}

/** Frees the name at once, so that a crash never leaves half a folder under it. */
export async function discard(folder: string): Promise<void> {
  if (!(await exists(folder))) return;
  const doomed = unfinishedNameOf(folder);
  // Even a rename can fail on a full disk, and that is when freeing space matters most.
  await removeTree(
    await rename(folder, doomed).then(
      () => doomed,
      () => folder,
    ),
  );
}

export async function discardSession({ root, sessionDir }: ISessionPaths): Promise<void> {
  await discard(root);
  await discard(sessionDir);
}

export async function installSession(draft: ISessionPaths, paths: ISessionPaths): Promise<void> {
  await rename(draft.sessionDir, paths.sessionDir);
  await rename(draft.root, paths.root);
}

export async function moveAside(layout: ILayout, sessionId: string): Promise<string | undefined> {
  const paths = sessionPathsOf(layout, sessionId);
  let folder: string | undefined;
  if (await exists(paths.root)) {
    folder = join(layout.aside, `${sessionId}-${new Date().toISOString().replaceAll(":", "-")}`);
    await mkdir(layout.aside, { recursive: true });
    await rename(paths.root, folder);
  }
  await discard(paths.sessionDir);
  return folder;
}

export async function listAside(layout: ILayout): Promise<IAside[]> {
  return (await namesIn(layout.aside))
    .filter((name) => !name.endsWith(UNFINISHED))
    .map((name) => ({ sessionId: name.split("-")[0] ?? "", folder: join(layout.aside, name) }))
    .filter(({ sessionId }) => isId(sessionId));
}

export async function borrowsFromProject({ folder }: IAside, projectId: string): Promise<boolean> {
  const alternates = await readInside(join(folder, ".git", "objects", "info", "alternates"), MOST_ALTERNATES_BYTES);
  return alternates?.includes(projectId) ?? false;
}

export async function recoverFolders(layout: ILayout): Promise<void> {
  // Newer data is refused before anything is touched.
  const sessions = [];
  for (const sessionId of new Set(
    [...(await namesIn(layout.checkouts)), ...(await namesIn(layout.sessions))].filter(isId),
  )) {
    const paths = sessionPathsOf(layout, sessionId);
    sessions.push({ sessionId, paths, state: await readState(paths.stateFile) });
  }
  const leftovers = [layout.scratch];
  for (const parent of [layout.checkouts, layout.aside, layout.sessions, layout.mirrors, layout.caches]) {
    for (const name of await namesIn(parent)) if (name.endsWith(UNFINISHED)) leftovers.push(join(parent, name));
  }
  // One that cannot be removed, such as files that a container wrote as root, must not keep the drone from starting.
  await Promise.allSettled(leftovers.map(removeTree));
  await clearLeftovers(layout.mirrors);
  for (const { sessionId, paths, state } of sessions) {
    if (!state || !(await exists(paths.root))) await moveAside(layout, sessionId);
  }
}
