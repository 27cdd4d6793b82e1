// A checkpoint is a commit in a git directory of the drone's own. Its tree is the working files; its parents are the
// checkpoint before it and the agent's HEAD. Objects are synced first, then the ref, then the state file, so the state
// never names a checkpoint that a crash has lost. Callers run one method at a time.
import { mkdirSync, utimesSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { firstBaseOf, type ICheckpoint } from "@gadget/api";
import { gitWithAgentObjects, readAgentHead, readAgentMergeHead, readAgentTips, TrackedFiles } from "./agent-git.ts";
import { countUnshipped, moveBase } from "./base.ts";
import { commitCheckpoint, createCheckpointsDir } from "./checkpoint-commit.ts";
import { removeTree, withFile } from "./disk.ts";
import { EditedTree } from "./edited-tree.ts";
import {
  FORMAT_VERSION,
  type Head,
  type ICheckpointNote,
  type ISessionState,
  type ISnapshots,
  writeState,
} from "./formats.ts";
import { GitFailure, git, gitText, type IGitPlace, unlessRefused } from "./git.ts";
import { clearLeftovers, isKept } from "./git-dir.ts";
import type { ISessionPaths } from "./layout.ts";
import { NewObjects, readLooseObject } from "./loose-objects.ts";
import { rangeOf } from "./pack-shelf.ts";
import { type IScan, scan } from "./scan.ts";
import { diffTrees } from "./tree-diff.ts";
import { isWithin, type RawPath, WorkTree } from "./work-tree.ts";

export class CheckpointStore {
  readonly place: Required<IGitPlace>;
  readonly #tracked: TrackedFiles;
  #state: ISessionState;
  #hasUncoveredWork = false;
  /** Follows the state, for as long as only edits change it. */
  #edited: EditedTree | undefined;

  constructor(
    private readonly paths: ISessionPaths,
    private readonly mirrorDir: string,
    state: ISessionState,
  ) {
    this.place = { gitDir: paths.gitDir, workTree: paths.root };
    this.#tracked = new TrackedFiles(this.place);
    this.#state = state;
  }

  get state(): ISessionState {
    return this.#state;
  }

  async take(snapshots?: ISnapshots): Promise<ICheckpoint> {
    try {
      mkdirSync(this.paths.root, { recursive: true });
      return await this.#take(snapshots).catch(async (error: unknown) => {
        if (!(error instanceof GitFailure)) throw error;
        await this.repair();
        return this.#take(snapshots);
      });
    } catch (error) {
      await clearLeftovers(this.place.gitDir);
      throw error;
    }
  }

  /** Whatever goes wrong on the short way, the scan will mend or report. */
  async takeEdits(paths: string[]): Promise<ICheckpoint> {
    const raw = paths.map((path) => Buffer.from(path).toString("latin1"));
    return (await this.#takeEdits(raw).catch(() => clearLeftovers(this.place.gitDir))) ?? this.take();
  }

  /** The state file's time is that of the checkout's last use. Setting it needs no room on the disk, and no turn in line. */
  async touch(): Promise<void> {
    const now = new Date();
    utimesSync(this.paths.stateFile, now, now);
  }

  rewriteState(): Promise<void> {
    return this.#save({});
  }

  async has(commit: string): Promise<boolean> {
    return (
      (await unlessRefused(git({ gitDir: this.place.gitDir }, ["cat-file", "-e", `${commit}^{tree}`]))) !== undefined
    );
  }

  /** Whether the checkout, as last scanned, holds work that a restore would not bring back. */
  async holdsMoreThanLatest(): Promise<boolean> {
    const { head, base } = this.#state.latest;
    const input = [...(await readAgentTips(this.paths.root)), `^${head}`, `^${base}`, ""].join("\n");
    const command = ["rev-list", "--max-count=1", "--stdin"];
    return this.#hasUncoveredWork || (await gitWithAgentObjects(this.place, command, input))?.length !== 0;
  }

  /** Makes the next checkpoint follow this one, so that those in between need not be uploaded with it. */
  continueFrom(predecessor: string | null): Promise<void> {
    return this.#save({ predecessor });
  }

  /** The files have been put back to `latest`. The next checkpoint still follows the one before the switch. */
  noteSwitch(state: Pick<ISessionState, "latest" | "start" | "isUnborn" | "switches">): Promise<void> {
    return this.#save(state);
  }

  /** Starts the git directory afresh if it cannot give back the latest checkpoint. Working files are not touched. */
  async repair(): Promise<void> {
    const { gitDir } = this.place;
    const { latest, start } = this.#state;
    // First, so that a fault in the mirror is not blamed on the checkpoints.
    await git({ gitDir: this.mirrorDir }, ["rev-parse", "--verify", `${firstBaseOf(latest)}^{tree}`]);
    await clearLeftovers(gitDir);
    await rm(join(gitDir, "index"), { force: true });
    const readAll = ["pack-objects", "--quiet", "--revs", "--stdout", "--no-reuse-object", "--window=0"];
    const input = rangeOf(latest.commit, [firstBaseOf(latest)]);
    const reading = withFile("/dev/null", "w", ({ fd }) => git({ gitDir }, readAll, { input, output: fd }));
    if ((await unlessRefused(reading)) && (await isKept(gitDir, latest.commit))) return;

    await removeTree(gitDir);
    await createCheckpointsDir(gitDir, this.mirrorDir);
    const base = (await this.has(latest.base)) ? latest.base : firstBaseOf(latest);
    const tree = await gitText({ gitDir }, ["rev-parse", (await this.has(start.tree)) ? start.tree : `${base}^{tree}`]);
    const { gitUrl, baseBranch, importId } = start;
    await this.#save({ predecessor: null, start: { gitUrl, baseBranch, tree, importId }, latest: { ...latest, base } });
  }

  async #takeEdits(paths: RawPath[]): Promise<ICheckpoint | undefined> {
    const { latest, predecessor, start, isUnborn } = this.#state;
    const edited = this.#edited ?? new EditedTree(this.place, this.#state);
    this.#edited = undefined;
    if (predecessor !== latest.commit) return undefined;
    await this.#requireCommit(predecessor);
    const objects = new NewObjects();
    const files = await edited.takeIn(paths, objects);
    if (!files) return undefined;
    if (files.tree !== latest.tree) {
      const { head, branch, mergeHead } = latest;
      const note: ICheckpointNote = { version: FORMAT_VERSION, start, head, branch, isUnborn, mergeHead, crossed: [] };
      const commit = await commitCheckpoint(this.place.gitDir, files.tree, predecessor, note, objects);
      await this.#save({ latest: { ...latest, ...files, commit }, predecessor: commit });
    }
    this.#edited = edited;
    return this.#state.latest;
  }

  /** Fails, and so starts a repair, if the commit has been lost. */
  async #requireCommit(commit: string): Promise<void> {
    if (!readLooseObject(this.place.gitDir, commit)) await git(this.place, ["cat-file", "-e", `${commit}^{commit}`]);
  }

  async #take(snapshots?: ISnapshots): Promise<ICheckpoint> {
    const { latest, predecessor, isUnborn } = this.#state;
    this.#edited = undefined;
    if (predecessor) await this.#requireCommit(predecessor);
    const hasLatest = predecessor === latest.commit || (await this.has(latest.commit));
    const known = hasLatest ? latest : { tree: this.#state.start.tree, head: latest.base };
    const head = {
      ...(await this.#copyHead(known.head)),
      mergeHead: await this.#copyMergeHead(hasLatest ? latest.mergeHead : undefined),
    };
    const found = await scan(this.place, () => this.#tracked.at(head.head));
    const { tree, leftOut } = found;
    this.#hasUncoveredWork = found.hasUncoveredWork;
    const before: Head = { head: latest.head, branch: latest.branch, isUnborn, mergeHead: latest.mergeHead };
    if (!snapshots && hasLatest && tree === latest.tree && isDeepStrictEqual(head, before)) {
      if (!isDeepStrictEqual(leftOut, this.#state.leftOut)) await this.#save({ leftOut });
      return latest;
    }

    const { start, base } = await moveBase(this.place, this.#state, head.head, snapshots);
    const [unshippedFiles, crossed] = await Promise.all([
      countUnshipped(this.place, start, tree),
      this.#crossed(known.tree, found),
    ]);
    const commit = await commitCheckpoint(this.place.gitDir, tree, predecessor, {
      version: FORMAT_VERSION,
      start,
      ...head,
      crossed,
    });
    const checkpoint = {
      commit,
      tree,
      head: head.head,
      branch: head.branch,
      ...(head.mergeHead && { mergeHead: head.mergeHead }),
      base,
      ...(base !== firstBaseOf(latest) && { firstBase: firstBaseOf(latest) }),
      unshippedFiles,
    };
    await this.#save({ latest: checkpoint, start, predecessor: commit, isUnborn: head.isUnborn, leftOut });
    return checkpoint;
  }

  /** Takes in the agent's new commits. When they cannot be read the last known HEAD stands, and files are still saved. */
  async #copyHead(knownHead: string): Promise<Head> {
    const { latest, isUnborn } = this.#state;
    const asBefore = { head: knownHead, branch: latest.branch, isUnborn };
    const now = await readAgentHead(this.paths.root);
    if (now === undefined) return asBefore;
    const head = now.commit ?? knownHead;
    if (head !== knownHead && !(await this.#copyCommits(head, [knownHead, latest.base]))) return asBefore;
    return { head, branch: now.branch, isUnborn: now.commit === undefined };
  }

  async #copyMergeHead(known: string | undefined): Promise<string | undefined> {
    const named = await readAgentMergeHead(this.paths.root);
    if (named === undefined || named === known) return named;
    // It may name a tag, which cannot be a checkpoint's parent.
    const peeled = await gitWithAgentObjects(this.place, ["rev-parse", "--verify", `${named}^{commit}`], "");
    const commit = peeled?.toString().trim();
    return commit && (await this.#copyCommits(commit, [this.#state.latest.base])) ? commit : undefined;
  }

  async #copyCommits(tip: string, known: string[]): Promise<boolean> {
    const command = ["pack-objects", "--quiet", "--revs", "--non-empty", join(this.place.gitDir, "objects/pack/pack")];
    return (await gitWithAgentObjects(this.place, command, rangeOf(`${tip}^{commit}`, known))) !== undefined;
  }

  async #crossed(earlierTree: string, found: IScan): Promise<RawPath[]> {
    const before = new Set(this.#state.leftOut);
    const now = new Set(found.leftOut);
    if (before.size + now.size === 0) return [];
    const files = new WorkTree(this.paths.root);
    return (await diffTrees(this.place, earlierTree, found.tree))
      .filter(({ path, from, to }) =>
        from ? !to && isWithin(now, path) && files.stat(path)?.isDirectory() === false : isWithin(before, path),
      )
      .map(({ path }) => path);
  }

  async #save(changes: Partial<ISessionState>): Promise<void> {
    const state = { ...this.#state, ...changes };
    this.#edited = undefined;
    await writeState(this.paths.stateFile, state);
    this.#state = state;
  }
}
