// Fills the two draft folders of a checkout, from a base commit or from a checkpoint on the service.
import { mkdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import {
  branchSchema,
  firstBaseOf,
  GadgetError,
  type ICheckoutSpec,
  type ICheckpoint,
  parseInput,
  sourceKindOf,
} from "@gadget/api";
import { addUntouchedFiles } from "./add-files.ts";
import { TrackedFiles } from "./agent-git.ts";
import type { ICheckoutParts } from "./checkout.ts";
import { commitCheckpoint, createCheckpointsDir } from "./checkpoint-commit.ts";
import { fillIndex } from "./fill-index.ts";
import { FORMAT_VERSION, type Head, type ISessionState, parseNote, writeState } from "./formats.ts";
import { git, gitText, type IGitPlace, LISTING } from "./git.ts";
import { createGitDir } from "./git-dir.ts";
import type { ISessionPaths } from "./layout.ts";
import type { IBase } from "./mirror.ts";
import { ownStartOf } from "./own-start.ts";
import { PackShelf, rangeOf } from "./pack-shelf.ts";
import { scan } from "./scan.ts";
import { joinRaw, splitRaw, WorkTree } from "./work-tree.ts";
import type { IOpenOptions } from "./workspace-api.ts";

interface IJob extends ICheckoutParts, IOpenOptions {
  spec: ICheckoutSpec;
  paths: ISessionPaths;
}

type Built = Pick<ISessionState, "start" | "latest" | "isUnborn">;

/** Git quotes this address when the agent tries to push. */
const NO_PUSHING = "/dev/null/pushing is turned off in this checkout";

/** The name is checked because it becomes a path. */
function refOf(kind: string, branch: string): string {
  return `refs/${kind}/${parseInput(branchSchema, branch)}`;
}

async function createAgentGitDir(
  { spec, paths, mirror }: IJob,
  base: IBase,
  { head, branch, isUnborn, mergeHead }: Head,
): Promise<Required<IGitPlace>> {
  const gitDir = join(paths.root, ".git");
  const ownRef = branch === null ? undefined : refOf("heads", branch);
  const baseRef = refOf("remotes/origin", base.branch);
  const origin = { url: spec.gitUrl, pushurl: NO_PUSHING, fetch: "+refs/heads/*:refs/remotes/origin/*" };
  await createGitDir(gitDir, {
    borrowsFrom: mirror.gitDir,
    config: {
      core: { bare: "false", autocrlf: "false" },
      user: spec.author,
      commit: { gpgSign: "false" },
      ...(sourceKindOf(spec.gitUrl) === "remote" && { 'remote "origin"': origin }),
    },
    files: {
      HEAD: ownRef ? `ref: ${ownRef}` : head,
      ...(ownRef && !isUnborn && { [ownRef]: head }),
      ...(mergeHead && { MERGE_HEAD: mergeHead }),
      [baseRef]: base.commit,
      "refs/remotes/origin/HEAD": `ref: ${baseRef}`,
      "info/exclude": "",
    },
  });
  return { gitDir, workTree: paths.root };
}

async function findBase(job: IJob): Promise<IBase> {
  const { gitUrl, baseBranch, publishedBase } = job.spec;
  if (publishedBase !== null) {
    await job.mirror.obtain(publishedBase, job.spec, job);
    return { commit: publishedBase, branch: baseBranch ?? "main" };
  }
  if (gitUrl !== "") job.onActivity("Fetching the repository");
  return job.mirror.fetchBase(job.spec, job.spec, job.signal);
}

async function startAnew(job: IJob): Promise<Built> {
  const { spec, paths, signal } = job;
  const base = await findBase(job);
  job.onActivity("Checking out the files");
  const head = { head: base.commit, branch: spec.branch, isUnborn: false };
  const agent = await createAgentGitDir(job, base, head);
  const [plainTree] = await Promise.all([
    job.mirror.plainTreeOf(base.commit),
    git(agent, ["read-tree", "--reset", "-u", base.commit], { signal }),
  ]);

  await createCheckpointsDir(paths.gitDir, job.mirror.gitDir);
  const own = { gitDir: paths.gitDir, workTree: paths.root };
  if (plainTree) await copyFile(join(agent.gitDir, "index"), join(own.gitDir, "index"));
  const tree = plainTree ?? (await scan(own, () => new TrackedFiles(own).at(base.commit), addUntouchedFiles)).tree;
  const start = { gitUrl: spec.gitUrl, baseBranch: base.branch, tree, importId: spec.importId };
  const commit = await commitCheckpoint(own.gitDir, tree, null, {
    version: FORMAT_VERSION,
    start,
    ...head,
    crossed: [],
  });
  const latest = { commit, tree, head: base.commit, branch: spec.branch, base: base.commit, unshippedFiles: 0 };
  return { start, latest, isUnborn: false };
}

async function restoreIndex(agent: Required<IGitPlace>, own: Required<IGitPlace>, head: Head): Promise<void> {
  await fillIndex(agent, head);
  const files = new WorkTree(agent.workTree);
  const tracked = new Set<string>();
  for (const entry of splitRaw(await git(agent, ["ls-files", "-z", "--stage"]))) {
    const path = entry.slice(entry.indexOf("\t") + 1);
    tracked.add(path);
    // Without its empty folder, a submodule would show as deleted.
    const needsFolder = entry.startsWith("160000") && files.obstacleTo(path)?.kind === "missing";
    if (needsFolder) mkdirSync(files.locate(path), { recursive: true });
  }
  // An ignored file that was staged by force would otherwise cease to be covered.
  const ignored = splitRaw(await git(own, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]));
  const input = joinRaw(ignored.filter((path) => !tracked.has(path)));
  await git(agent, ["update-index", "-q", "--unmerged", "--refresh", "--add", "--replace", "-z", "--stdin"], { input });
}

async function restore(job: IJob, checkpoint: ICheckpoint): Promise<Built> {
  const { spec, paths, signal } = job;
  const firstBase = firstBaseOf(checkpoint);
  await job.mirror.obtain(firstBase, spec, job);
  job.onActivity("Restoring the files");
  await createCheckpointsDir(paths.gitDir, job.mirror.gitDir);
  const own = { gitDir: paths.gitDir, workTree: paths.root };
  const shelf = new PackShelf(job.packs, { kind: "session", id: spec.sessionId }, paths.gitDir, job.layout.scratch);
  const isReceived = await shelf.obtain(checkpoint.commit, signal);
  const note = isReceived && parseNote(await gitText(own, ["log", "-1", "--format=%B", checkpoint.commit, "--"]));
  if (!note) {
    throw new GadgetError(
      "not_found",
      "The service lacks this chat session's saved files. Continue it on the drone that last held it, or start a new chat session.",
    );
  }

  if (note.start.importId !== spec.importId) {
    // A few small trees can hold billions of files. A listing stops at its limit, where other commands fill the memory.
    for (const tree of new Set([checkpoint.tree, checkpoint.head, note.head, note.mergeHead ?? note.head])) {
      await git(own, ["ls-tree", "-r", "-t", "-z", tree], { ...LISTING, signal });
    }
  }
  await git(own, ["read-tree", "--reset", "-u", checkpoint.tree], { signal });
  const place = { gitDir: own.gitDir, mirror: job.mirror, scratch: job.layout.scratch };
  const here = { ...spec, baseBranch: spec.baseBranch ?? note.start.baseBranch };
  const { start, latest } = await ownStartOf(place, here, checkpoint, note.start);
  // A fork has the same commit on a git branch of its own.
  const head = { ...note, branch: checkpoint.branch };
  const agent = await createAgentGitDir(job, { commit: latest.base, branch: start.baseBranch }, head);
  const copy = ["pack-objects", "--quiet", "--revs", "--non-empty", join(agent.gitDir, "objects/pack/pack")];
  const tips = [note.head, note.mergeHead ?? [], latest.base].flat().filter((tip) => tip !== firstBase);
  if (tips.length > 0) await git(own, copy, { input: rangeOf(tips.join("\n"), [firstBase]), signal });
  await restoreIndex(agent, own, note);
  return { start, latest, isUnborn: note.isUnborn };
}

export async function buildCheckout(job: IJob): Promise<ISessionState> {
  const { spec, paths } = job;
  for (const folder of [paths.root, paths.outputDir, paths.processDir]) mkdirSync(folder, { recursive: true });
  const built = await (spec.checkpoint ? restore(job, spec.checkpoint) : startAnew(job));
  const { projectId, epoch } = spec;
  const state: ISessionState = {
    version: FORMAT_VERSION,
    projectId,
    epoch,
    ...built,
    predecessor: built.latest.commit,
    leftOut: [],
    switches: spec.switches,
  };
  await writeState(paths.stateFile, state);
  return state;
}
