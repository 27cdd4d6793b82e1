import type { ICheckpoint } from "@gadget/api";
import { unlessRefused } from "../workspace/git.ts";
import type { RawPath } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";
import { inScratchRepository, type Stage } from "./scratch-repository.ts";

const SEARCH = ["grep", "--cached", "-z", "-I", "-E", "^(<{7,}|>{7,}) "];

/** Each is a path and a line, with a NUL between them. */
async function markersIn(stage: Stage, tree: string, paths: Set<RawPath>): Promise<string[]> {
  await stage.git(["read-tree", tree]);
  const wanted = (await stage.entries()).filter(({ path }) => paths.has(path));
  await stage.git(["read-tree", "--empty"]);
  await stage.set(wanted.map((entry) => [entry.path, entry]));
  const found = (await unlessRefused(stage.git(SEARCH)))?.toString("latin1") ?? "";
  return Array.from(found.matchAll(/([^\0]+\0[^\n]*)\n/g), ([, marker = ""]) => marker.trimEnd());
}

/** The conflicts that still have markers. A line that one of the two sides has is there by right. */
export function findMarked(history: IHistory, now: ICheckpoint, conflicts: RawPath[]): Promise<RawPath[]> {
  return inScratchRepository(history, {}, async ({ exact }) => {
    const paths = new Set(conflicts);
    const markers = new Set(await markersIn(exact, now.tree, paths));
    for (const side of [now.head, now.mergeHead]) {
      if (side && markers.size > 0) for (const marker of await markersIn(exact, side, paths)) markers.delete(marker);
    }
    return [...new Set([...markers].map((marker) => marker.slice(0, marker.indexOf("\0"))))];
  });
}
