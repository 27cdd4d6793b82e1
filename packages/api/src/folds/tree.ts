// A chat session's turns as a tree. A turn always comes after its parent, and a list of turns is oldest first.
// A branch is a line of first children: going on from a turn that has a child already starts a new one.
import type { ISessionNote } from "../chat-sessions.ts";
import type { ITurnHead } from "../turns.ts";

export type ITreeNode = Pick<ITurnHead, "_id" | "parent" | "position">;

/** By parent, oldest first. The first turns are under null. */
export function childrenOf<Node extends ITreeNode>(turns: readonly Node[]): Map<string | null, Node[]> {
  const children = new Map<string | null, Node[]>();
  for (const turn of turns) {
    const siblings = children.get(turn.parent);
    if (siblings) siblings.push(turn);
    else children.set(turn.parent, [turn]);
  }
  return children;
}

/** From a first turn down to this one. */
export function pathTo<Node extends ITreeNode>(turns: readonly Node[], leaf: string | null): Node[] {
  const path: Node[] = [];
  let wanted = leaf;
  for (const turn of turns.toReversed()) {
    if (turn._id !== wanted) continue;
    path.push(turn);
    wanted = turn.parent;
  }
  return path.reverse();
}

/** The branch that each turn is on, by the turn's id. */
export function branchesOf<Node extends ITreeNode>(turns: readonly Node[]): Map<string, { first: Node; last: Node }> {
  const branches = new Map<string, { first: Node; last: Node }>();
  for (const turn of turns) {
    const above = turn.parent === null ? undefined : branches.get(turn.parent);
    const branch = above?.last._id === turn.parent ? above : { first: turn, last: turn };
    branch.last = turn;
    branches.set(turn._id, branch);
  }
  return branches;
}

/** The newest of a turn and all that follow from it. */
export function newestBelow(turns: readonly ITreeNode[], turnId: string): string {
  const below = new Set<string | null>([turnId]);
  let newest = turnId;
  for (const { _id, parent } of turns) {
    if (!below.has(parent)) continue;
    below.add(_id);
    newest = _id;
  }
  return newest;
}

/** The notes that belong to a path, or to the end of one. */
export function notesOnPath(notes: readonly ISessionNote[], path: readonly ITreeNode[]): ISessionNote[] {
  const positions = [...(path[0]?.parent ? [] : [0]), ...path.map(({ position }) => position)];
  const next = new Map(positions.map((position, index) => [position, positions[index + 1] ?? Infinity]));
  return notes.filter(({ afterPosition, nextPosition = 1 }) => (next.get(afterPosition) ?? 0) >= nextPosition);
}

/** The turns that stand undone after these notes. */
export function undoneBy(notes: readonly ISessionNote[]): string[] {
  const undone = new Set<string>();
  for (const { kind, turn } of notes) {
    if (turn && kind === "undo") undone.add(turn);
    if (turn && kind === "redo") undone.delete(turn);
  }
  return [...undone];
}
