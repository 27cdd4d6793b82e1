// Checkouts, their drafts and those set aside all lie two levels below the folder. So the relative path by which they
// borrow a mirror's objects holds when they are renamed, and when the whole folder is moved.
import { randomUUID } from "node:crypto";
import { join } from "node:path";

/** Ends the name of a folder that is being made or removed. None outlives a restart. */
export const UNFINISHED = ".unfinished";

/** Never the same twice, since a git that outlived a killed drone may still write to the last one. */
export function unfinishedNameOf(name: string): string {
  return `${name}-${randomUUID().slice(0, 8)}${UNFINISHED}`;
}

export interface ILayout {
  checkouts: string;
  aside: string;
  mirrors: string;
  /** The sandbox's package caches, one for each project. */
  caches: string;
  sessions: string;
  scratch: string;
}

export interface ISessionPaths {
  root: string;
  sessionDir: string;
  stateFile: string;
  gitDir: string;
  outputDir: string;
  processDir: string;
}

export function layoutOf(folder: string): ILayout {
  return {
    checkouts: join(folder, "checkouts"),
    aside: join(folder, "aside"),
    mirrors: join(folder, ".gadget", "mirrors"),
    caches: join(folder, ".gadget", "caches"),
    sessions: join(folder, ".gadget", "sessions"),
    scratch: join(folder, ".gadget", "scratch"),
  };
}

export function sessionPathsOf(layout: ILayout, name: string): ISessionPaths {
  const sessionDir = join(layout.sessions, name);
  return {
    root: join(layout.checkouts, name),
    sessionDir,
    stateFile: join(sessionDir, "state.json"),
    gitDir: join(sessionDir, "checkpoints.git"),
    outputDir: join(sessionDir, "output"),
    processDir: join(sessionDir, "processes"),
  };
}
