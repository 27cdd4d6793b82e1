import { type DroneRequestInput, GadgetError, type IPushed, sourceKindOf } from "@gadget/api";
import { isAncestor } from "../workspace/base.ts";
import { causeIn, GitFailure, git, gitText } from "../workspace/git.ts";
import { connectionTo, withoutToken } from "../workspace/git-access.ts";
import { type ISource, readSource, transferOptionsOf } from "../workspace/source.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { snapshotOf } from "./trees.ts";

type Push = DroneRequestInput<"pushHead">;

const DIVERGED = /^ ! \[rejected\].*\((?:fetch first|non-fast-forward|stale info)\)$/m;
const ADVICE: [RegExp, string][] = [
  [
    /could not read (?:Username|Password)|Authentication failed|Permission (?:denied|to)|error: 40[13]/,
    "Give the project a git token that may write to it. On a drone of your own, an SSH key or a credential helper works too.",
  ],
  [/cannot lock ref|funny ref/, "Choose another name for the branch."],
  [/remote rejected/, "The repository declined it. Follow its rule, or choose another name for the branch."],
];
/** A person's own repository may be set up to update its files on a push, by a setting or by a hook. */
const LEAVING_FILES_ALONE = ["receive.denyCurrentBranch=refuse", "core.hooksPath=/dev/null"];

export function noRepository(): GadgetError {
  return new GadgetError(
    "conflict",
    "This project has no repository. Edit the project to give it a git URL or a local path, or download a patch.",
  );
}

/** Some file systems take two names that differ in case for the same branch. */
function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function refuseBase({ branch, baseBranch, replaces, allowsBase }: Push, source: ISource): void {
  if (!isSameName(branch, baseBranch) && !isSameName(branch, source.defaultBranch)) return;
  const role = isSameName(branch, baseBranch) ? "the base branch" : "the repository's default branch";
  if (replaces)
    throw new GadgetError("forbidden", `${branch} is ${role}, which is never forced. Update from it first.`);
  if (allowsBase) return;
  throw new GadgetError("push_to_base", `${branch} is ${role}. Choose another name, or confirm a push straight to it.`);
}

/** Refuses a branch that is checked out, and returns the command that is to receive the push. */
async function localReceiverFor({ address, gitUrl, gitAccess }: ISource, branch: string): Promise<string> {
  const listing = await gitText(
    {},
    ["-C", address, "worktree", "list", "--porcelain"],
    connectionTo(gitUrl, gitAccess),
  );
  for (const [, folder, name = ""] of listing.matchAll(/^worktree (.*)\nHEAD .*\nbranch refs\/heads\/(.*)$/gm)) {
    if (!isSameName(name, branch)) continue;
    throw new GadgetError(
      "conflict",
      `${name} is checked out in ${folder}, and your files there are never touched. Switch to another branch there, or choose another name.`,
    );
  }
  const isServer = /^bare$/m.test(listing);
  const settings = ["receive.fsckObjects=true", ...(isServer ? [] : LEAVING_FILES_ALONE)];
  return `git ${settings.map((setting) => `-c ${setting}`).join(" ")} receive-pack`;
}

function refusalOf({ gitUrl, gitAccess }: ISource, branch: string, failure: GitFailure): GadgetError {
  if (DIVERGED.test(failure.stderr)) {
    return new GadgetError(
      "diverged",
      `${branch} has commits in the repository that this branch lacks, so nothing was pushed. Take them in, or replace them.`,
    );
  }
  const stderr = withoutToken(failure.stderr, gitUrl, gitAccess);
  const advice =
    ADVICE.find(([pattern]) => pattern.test(stderr))?.[1] ?? "Check that the drone's machine can reach it.";
  const cause = causeIn(stderr.replace(/^(?:To .*|error: failed to push.*|remote:\s*)$/gm, ""));
  return new GadgetError("invalid", `Could not push to ${gitUrl}: ${cause}. ${advice}`);
}

/** `gitDir` is one of the drone's own, so nothing that a command wrote has a say in where the commits go. */
export async function pushHead(gitDir: string, push: Push): Promise<void> {
  const { checkout, checkpoint, branch, replaces } = push;
  const kind = sourceKindOf(checkout.gitUrl);
  if (kind === "empty") throw noRepository();
  if (branch.startsWith("refs/")) throw new GadgetError("invalid", "Give the branch's name without refs/heads/.");
  if (await isAncestor({ gitDir }, checkpoint.head, checkpoint.base)) {
    throw new GadgetError(
      "conflict",
      `There is nothing to push: this branch has no commit that ${push.baseBranch} lacks.`,
    );
  }
  const source = await readSource(checkout);
  refuseBase(push, source);
  const ref = `refs/heads/${branch}`;
  const flags = [
    ...["--no-follow-tags", "--no-verify", "--no-signed", "--recurse-submodules=no"],
    ...(replaces ? [`--force-with-lease=${ref}:${replaces}`] : []),
    ...(kind === "local" ? [`--receive-pack=${await localReceiverFor(source, branch)}`] : []),
  ];
  try {
    await git(
      { gitDir },
      ["push", ...flags, "--", source.address, `${checkpoint.head}:${ref}`],
      transferOptionsOf(source),
    );
  } catch (error) {
    throw error instanceof GitFailure ? refusalOf(source, branch, error) : error;
  }
}

/** A push straight to the base branch also moves the base. */
export async function notePushed(checkout: ICheckout, { branch, commit }: IPushed): Promise<void> {
  const { history } = checkout;
  const pushed = await snapshotOf(history, commit, await checkout.checkpoint());
  await checkout.checkpoint({ pushed, ...(branch === history.start.baseBranch && { nextBase: pushed }) });
}
