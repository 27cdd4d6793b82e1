// A project's source is the repository that its `gitUrl` names. Only a push, in shipping/, writes to it.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { GadgetError, type ICheckoutSpec, sourceKindOf } from "@gadget/api";
import { exists } from "./disk.ts";
import { causeIn, GitFailure, git, gitText, type IGitOptions } from "./git.ts";
import { connectionTo, usesToken, withoutToken } from "./git-access.ts";

const ANSWER_SECONDS = 30;
const USUAL_BRANCH = "main";
const REDIRECT = /returned error: 30\d/;

const ADVICE: [RegExp, string][] = [
  [
    /dubious ownership/,
    "Run the drone as its owner, or add it to safe.directory in the git config of the drone's user.",
  ],
  [/Host key verification/, "Connect to that host once with ssh, as the drone's user, to accept its key."],
  [
    /could not read (?:Username|Password)|Authentication failed|Permission denied \(|error: 40[13]/,
    "Check the URL. If the repository is private, give the project a git token that may read it. " +
      "On a drone of your own, an SSH key or a credential helper works too.",
  ],
  [REDIRECT, "The address redirects, and a git token is sent nowhere else. Give the project the new address."],
  [/not a git repository/, "Run git init there and commit your files, or correct the project's path."],
  [/shallow roots/, "It is a shallow clone: run git fetch --unshallow in it."],
  [/mismatched algorithms|object format/, "Only SHA-1 repositories are supported."],
];

export type Origin = Pick<ICheckoutSpec, "gitUrl" | "gitAccess">;

export interface ISource extends Origin {
  /** What git is given: the URL, or a full path. */
  address: string;
  /** Commits by branch name. Empty for a repository with no commits. */
  branches: Map<string, string>;
  defaultBranch: string;
}

function refusalOf(gitUrl: string, stderr: string): GadgetError {
  const advice =
    ADVICE.find(([pattern]) => pattern.test(stderr))?.[1] ??
    "Check the project's repository, and that the drone's machine can reach it.";
  const cause = causeIn(stderr.replace(/^To add an exception[\s\S]*/m, ""));
  return new GadgetError("invalid", `Could not read ${gitUrl}: ${cause}. ${advice}`);
}

async function explainingFailure<Result>({ gitUrl, gitAccess }: Origin, attempt: Promise<Result>): Promise<Result> {
  try {
    return await attempt;
  } catch (error) {
    throw error instanceof GitFailure ? refusalOf(gitUrl, withoutToken(error.stderr, gitUrl, gitAccess)) : error;
  }
}

export function pathOf(gitUrl: string): string {
  if (gitUrl.startsWith("~/")) return join(homedir(), gitUrl.slice(2));
  try {
    return gitUrl.startsWith("/") ? gitUrl : fileURLToPath(gitUrl);
  } catch {
    throw new GadgetError("invalid", `${gitUrl} is not a valid file URL. Give the folder's full path instead.`);
  }
}

async function checkedPathOf(origin: Origin): Promise<string> {
  const { gitUrl, gitAccess } = origin;
  // First, so that a guest is not told which paths exist.
  connectionTo(gitUrl, gitAccess);
  const path = pathOf(gitUrl);
  if (await exists(path).catch(() => true)) return path;
  throw new GadgetError(
    "invalid",
    `${gitUrl} does not exist on the drone's machine. Correct the project's path, or choose the drone that has it.`,
  );
}

/** Says what is wrong with a local repository sooner, and better, than a fetch from it would. */
export async function checkLocalSource(origin: Origin): Promise<void> {
  const { gitUrl, gitAccess } = origin;
  if (sourceKindOf(gitUrl) !== "local") return;
  const path = await checkedPathOf(origin);
  const connection = connectionTo(gitUrl, gitAccess);
  const refuse = (problem: string): GadgetError => new GadgetError("invalid", `${gitUrl} ${problem}`);
  const question = ["-C", path, "rev-parse", "--is-shallow-repository", "--show-cdup"];
  const answer = await explainingFailure(origin, gitText({}, question, connection));
  const [isShallow, wayUp] = answer.split("\n");
  if (wayUp?.startsWith("../")) {
    throw refuse(`is a folder inside a repository. Use the repository's own folder, ${resolve(path, wayUp)}.`);
  }
  if (isShallow === "true")
    throw refuse("is a shallow clone. Run git fetch --unshallow in it, or use its URL instead.");
}

async function listRefs(
  origin: Origin,
  address: string,
  signal: AbortSignal | undefined,
): Promise<{ address: string; refs: string }> {
  const { gitUrl, gitAccess } = origin;
  const patience = AbortSignal.timeout(ANSWER_SECONDS * 1000);
  const options = {
    ...connectionTo(gitUrl, gitAccess),
    signal: signal ? AbortSignal.any([signal, patience]) : patience,
  };
  const ask = async (address: string): ReturnType<typeof listRefs> => ({
    address,
    refs: await gitText({}, ["ls-remote", "--symref", "--", address, "HEAD", "refs/heads/*"], options),
  });
  const asking = ask(address).catch((error: unknown) => {
    // With a token no redirect is followed, and GitLab redirects a project's page to this address.
    const isRedirected = usesToken(gitUrl, gitAccess) && error instanceof GitFailure && REDIRECT.test(error.stderr);
    if (!isRedirected) throw error;
    return ask(address.replace(/(?:\.git)?\/*$/, ".git")).catch(() => Promise.reject(error));
  });
  try {
    return await explainingFailure(origin, asking);
  } catch (error) {
    signal?.throwIfAborted();
    await checkLocalSource(origin);
    throw patience.aborted ? refusalOf(gitUrl, `no answer came in ${ANSWER_SECONDS} seconds`) : error;
  }
}

/** Asks the source what it holds now. */
export async function readSource(origin: Origin, signal?: AbortSignal): Promise<ISource> {
  const { gitUrl, gitAccess } = origin;
  const kind = sourceKindOf(gitUrl);
  if (kind === "empty") return { gitUrl, gitAccess, address: "", branches: new Map(), defaultBranch: USUAL_BRANCH };
  const { address, refs } = await listRefs(origin, kind === "local" ? await checkedPathOf(origin) : gitUrl, signal);
  const branches = new Map<string, string>();
  for (const [, commit = "", name = ""] of refs.matchAll(/^([0-9a-f]+)\trefs\/heads\/(.+)$/gm)) {
    branches.set(name, commit);
  }
  // Starting with no files would pass for having lost the person's uncommitted ones.
  if (branches.size === 0 && (kind === "local" || refs !== "")) {
    const problem =
      refs === "" ? "has no commits yet. Commit your files" : "has no branch. Run git switch -c main in it";
    throw new GadgetError("invalid", `${gitUrl} ${problem}, and try again.`);
  }
  const current = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(refs)?.[1];
  const candidates = [current, USUAL_BRANCH, "master", ...branches.keys()];
  const defaultBranch = candidates.find((name) => name !== undefined && branches.has(name)) ?? USUAL_BRANCH;
  return { gitUrl, gitAccess, address, branches, defaultBranch };
}

/** A transfer that has stalled for a minute is given up, unless the host says otherwise. */
export function transferOptionsOf(source: ISource): IGitOptions {
  const { GIT_HTTP_LOW_SPEED_LIMIT = "1", GIT_HTTP_LOW_SPEED_TIME = "60" } = process.env;
  const { env, settings } = connectionTo(source.gitUrl, source.gitAccess);
  return { settings, env: { ...env, GIT_HTTP_LOW_SPEED_LIMIT, GIT_HTTP_LOW_SPEED_TIME } };
}

export async function fetchFrom(source: ISource, gitDir: string, refspec: string, signal: AbortSignal): Promise<void> {
  const flags = ["--quiet", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"];
  const options = { ...transferOptionsOf(source), signal };
  await explainingFailure(source, git({ gitDir }, ["fetch", ...flags, "--", source.address, refspec], options));
}
