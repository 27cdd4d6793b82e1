// A project's mirror only grows: checkouts borrow its objects, so nothing is ever collected from it.

import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { GadgetError, hasCode, sourceKindOf } from "@gadget/api";
import pLimit from "p-limit";
import { exists, readTextIfAny, removeTree } from "./disk.ts";
import { git, gitText, LISTING, unlessRefused } from "./git.ts";
import { clearLeftovers, createGitDir, isKept, keepCommit } from "./git-dir.ts";
import type { ILayout } from "./layout.ts";
import { PackShelf } from "./pack-shelf.ts";
import { SharedTasks } from "./shared-tasks.ts";
import { checkLocalSource, fetchFrom, type ISource, type Origin, readSource } from "./source.ts";
import type { IOpenOptions, IPackStore, WantedBase } from "./workspace-api.ts";

/** Where a project with no files starts. Every drone must make the same commit, so this text never changes. */
const EMPTY_ROOT_TEXT = `tree 4b825dc642cb6eb9a060e54bf8d69288fbee4904
author Gadget Code <gadget@localhost> 1735689600 +0000
committer Gadget Code <gadget@localhost> 1735689600 +0000

Start the project
`;
const EMPTY_ROOT = createHash("sha1").update(`commit ${EMPTY_ROOT_TEXT.length}\0${EMPTY_ROOT_TEXT}`).digest("hex");

/** In a listing of a tree: a submodule, or a file that may have git convert others. */
const NOT_PLAIN = /(?:^|\0)160000 |[\t/]\.gitattributes\0/;

export interface IBase {
  commit: string;
  branch: string;
}

export class Mirror {
  readonly gitDir: string;
  readonly #shelf: PackShelf;
  readonly #writes = pLimit(1);
  readonly #fetches = new SharedTasks<IBase>(this.#writes);
  readonly #searches = new SharedTasks<void>(this.#writes);
  readonly #uploads = new SharedTasks<void>(pLimit(1));
  #lastExamined: { commit: string; plainTree: Promise<string | undefined> } | undefined;

  constructor(layout: ILayout, projectId: string, packs: IPackStore) {
    this.gitDir = join(layout.mirrors, `${projectId}.git`);
    this.#shelf = new PackShelf(packs, { kind: "project", id: projectId }, this.gitDir, layout.scratch);
  }

  /** Fetches the chosen commit, or else the present tip of a branch, or of the default one. */
  fetchBase(origin: Origin, { baseBranch, baseCommit }: WantedBase, signal?: AbortSignal): Promise<IBase> {
    const { gitUrl, gitAccess } = origin;
    return this.#fetches.run(JSON.stringify([gitUrl, gitAccess, baseBranch, baseCommit]), signal, async (shared) => {
      const source = await readSource(origin, shared);
      const branch = baseBranch ?? source.defaultBranch;
      const tip = source.branches.size === 0 ? EMPTY_ROOT : source.branches.get(branch);
      if (tip === undefined) {
        const advice = `Choose another base branch, such as ${source.defaultBranch}.`;
        throw new GadgetError("invalid", `${gitUrl} has no branch named ${branch}. ${advice}`);
      }
      if (baseCommit) return { branch, commit: await this.#fetchChosen(source, baseCommit, shared) };
      if (await isKept(this.gitDir, tip)) return { branch, commit: tip };
      await checkLocalSource(origin);
      const commit = await this.#writing(() =>
        tip === EMPTY_ROOT ? this.#makeEmptyRoot() : this.#fetch(source, `refs/heads/${branch}`, shared),
      );
      return { branch, commit };
    });
  }

  /** Gets a known commit. A local path is never asked, since it may mean another machine's disk. */
  async obtain(commit: string, origin: Origin, { onActivity, signal }: IOpenOptions): Promise<void> {
    const { gitUrl, gitAccess } = origin;
    if (await isKept(this.gitDir, commit)) return;
    onActivity("Fetching the repository");
    await this.#searches.run(JSON.stringify([gitUrl, gitAccess, commit]), signal, async (shared) => {
      if (await this.#writing(() => this.#search(commit, origin, shared))) return;
      const place = sourceKindOf(gitUrl) === "remote" ? `neither the service nor ${gitUrl} has` : "the service lacks";
      throw new GadgetError(
        "not_found",
        `This chat session started from commit ${commit.slice(0, 10)}, which ${place}. ` +
          "Continue it on the drone that last held it, or start a new chat session.",
      );
    });
  }

  /** Fetches a commit, if the source has it. */
  find(commit: string, origin: Origin): Promise<boolean> {
    return this.#writes(async () => {
      const source = await readSource(origin);
      if (source.branches.size === 0) return commit === EMPTY_ROOT;
      return this.#hasOrFetches(source, commit, new AbortController().signal);
    });
  }

  /** Makes sure that a drone which cannot reach the source can get this commit. */
  async publish(commit: string): Promise<void> {
    await this.#uploads.run(commit, undefined, () => this.#shelf.send(commit, null));
  }

  /** The commit's tree, if a new checkout of it is sure to hold that tree exactly, and so needs no scan. */
  plainTreeOf(commit: string): Promise<string | undefined> {
    if (this.#lastExamined?.commit !== commit)
      this.#lastExamined = { commit, plainTree: this.#examine(commit).catch(() => undefined) };
    return this.#lastExamined.plainTree;
  }

  async #examine(commit: string): Promise<string | undefined> {
    const [listing, tree, ignoresCase] = await Promise.all([
      git(this, ["ls-tree", "-r", "-z", commit], LISTING),
      gitText(this, ["rev-parse", `${commit}^{tree}`]),
      exists(join(this.gitDir, "REFS")),
    ]);
    return ignoresCase || NOT_PLAIN.test(listing.toString("latin1")) ? undefined : tree;
  }

  async #writing<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (!(await readTextIfAny(join(this.gitDir, "HEAD")))) {
        await createGitDir(this.gitDir, {
          config: { core: { bare: "true" }, gc: { auto: "0", pruneExpire: "never" } },
        });
      }
      return await work();
    } catch (error) {
      await clearLeftovers(this.gitDir);
      throw error;
    }
  }

  async #makeEmptyRoot(): Promise<string> {
    await git(this, ["hash-object", "-w", "-t", "tree", "--stdin"], { input: "" });
    await git(this, ["hash-object", "-w", "-t", "commit", "--stdin"], { input: EMPTY_ROOT_TEXT });
    await keepCommit(this.gitDir, EMPTY_ROOT);
    return EMPTY_ROOT;
  }

  async #fetch(source: ISource, wanted: string, signal: AbortSignal): Promise<string> {
    // A name of its own, because a fetch that outlived a killed drone may still write its ref.
    const ref = `refs/tmp-${randomUUID()}`;
    await fetchFrom(source, this.gitDir, `${wanted}:${ref}`, signal);
    const commit = (await readTextIfAny(join(this.gitDir, ref)))?.trim();
    // Git declines a history that is cut short with no more than a warning.
    if (commit === undefined) {
      throw new GadgetError("invalid", `${source.gitUrl} is a shallow clone. Run git fetch --unshallow in it.`);
    }
    await keepCommit(this.gitDir, commit);
    await removeTree(join(this.gitDir, ref));
    return commit;
  }

  async #search(commit: string, origin: Origin, signal: AbortSignal): Promise<boolean> {
    if (commit === EMPTY_ROOT) await this.#makeEmptyRoot();
    if (await this.#keepIfWhole(commit)) return true;
    if (await this.#shelf.receive(commit, await this.#shelf.list(), signal)) return true;
    if (sourceKindOf(origin.gitUrl) !== "remote") return false;
    return this.#fetchByHash(await readSource(origin, signal), commit, signal);
  }

  async #fetchChosen(source: ISource, commit: string, signal: AbortSignal): Promise<string> {
    if (await this.#hasOrFetches(source, commit, signal)) return commit;
    const advice = "Check the hash, and that the commit has been pushed.";
    throw new GadgetError("invalid", `${source.gitUrl || "The project"} has no commit ${commit}. ${advice}`);
  }

  async #hasOrFetches(source: ISource, commit: string, signal: AbortSignal): Promise<boolean> {
    const isHere =
      (await isKept(this.gitDir, commit)) ||
      (source.branches.size > 0 && (await this.#writing(() => this.#fetchByHash(source, commit, signal))));
    // A tag, a tree and a file have hashes too.
    return isHere && (await gitText(this, ["cat-file", "-t", commit])) === "commit";
  }

  async #fetchByHash(source: ISource, commit: string, signal: AbortSignal): Promise<boolean> {
    try {
      await this.#fetch(source, commit, signal);
    } catch (error) {
      if (!hasCode(error, "invalid")) throw error;
      // Not every server hands out a commit by name, but a branch may still reach it.
      await fetchFrom(source, this.gitDir, "+refs/heads/*:refs/tmp-branches/*", signal);
      await removeTree(join(this.gitDir, "refs", "tmp-branches"));
    }
    return this.#keepIfWhole(commit);
  }

  async #keepIfWhole(commit: string): Promise<boolean> {
    const walk = await unlessRefused(git(this, ["rev-list", "--quiet", "--objects", commit, "--not", "--all"]));
    if (walk) await keepCommit(this.gitDir, commit);
    return walk !== undefined;
  }
}
