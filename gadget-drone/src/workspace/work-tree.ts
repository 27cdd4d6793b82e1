import { accessSync, lstatSync, type Stats } from "node:fs";

/** No larger file is read. A command can make a sparse one of any size in an instant. */
export const LARGEST_FILE_BYTES = 2 * 2 ** 30;

/** A path below a checkout's root, one character for each byte, because a file's name need not be UTF-8. */
export type RawPath = string;

export function splitRaw(output: Buffer): RawPath[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

export function joinRaw(records: RawPath[]): Buffer {
  return Buffer.from(records.map((record) => `${record}\0`).join(""), "latin1");
}

export function readablePath(path: RawPath): string {
  return Buffer.from(path, "latin1").toString();
}

/** The root's path is "". */
export function parentOf(path: RawPath): RawPath {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** A tree or an index may name any path, since a command or another person's drone may have written it. */
export function isWorkingPath(path: RawPath): boolean {
  return !/(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/i.test(path);
}

/** Whether the path, or a folder above it, is in the set. */
export function isWithin(paths: ReadonlySet<RawPath>, path: RawPath): boolean {
  return path !== "" && (paths.has(path) || isWithin(paths, parentOf(path)));
}

/** The first step on the way to a folder that is not a plain folder of this checkout. */
export interface IObstacle {
  kind: "missing" | "file" | "repository";
  path: RawPath;
}

/**
 * One look at a checkout's files, which follows no link that it sees. It remembers folders, so make one for each job.
 * What it says may be out of date at once: read and write only through held folders.
 */
export class WorkTree {
  readonly #root: Buffer;
  readonly #obstacles = new Map<RawPath, IObstacle | undefined>([["", undefined]]);

  constructor(root: string) {
    this.#root = Buffer.from(`${root}/`);
  }

  locate(path: RawPath): Buffer {
    return Buffer.concat([this.#root, Buffer.from(path, "latin1")]);
  }

  obstacleTo(folder: RawPath): IObstacle | undefined {
    if (!this.#obstacles.has(folder)) {
      this.#obstacles.set(folder, this.obstacleTo(parentOf(folder)) ?? this.#obstacleAt(folder));
    }
    return this.#obstacles.get(folder);
  }

  /** Undefined when nothing is there, or the way to it leads through a link. */
  stat(path: RawPath): Stats | undefined {
    const obstacle = this.obstacleTo(parentOf(path));
    return obstacle && obstacle.kind !== "repository" ? undefined : this.#lstat(path);
  }

  permits(path: RawPath, access: number): boolean {
    try {
      accessSync(this.locate(path), access);
      return true;
    } catch {
      return false;
    }
  }

  #obstacleAt(path: RawPath): IObstacle | undefined {
    const stats = this.#lstat(path);
    if (!stats?.isDirectory()) return { kind: stats ? "file" : "missing", path };
    const marker = this.#lstat(`${path}/.git`);
    return marker && (marker.isFile() || this.#lstat(`${path}/.git/HEAD`)) ? { kind: "repository", path } : undefined;
  }

  #lstat(path: RawPath): Stats | undefined {
    try {
      return lstatSync(this.locate(path), { throwIfNoEntry: false });
    } catch {
      return undefined;
    }
  }
}
