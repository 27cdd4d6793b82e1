import type { IPullRequest } from "@gadget/api";

/** Where a repository is on the web. */
export interface IRepository {
  origin: string;
  /** Such as `["acme", "shop"]`, each as it stands in a URL. */
  names: string[];
}

export interface IBranchPair {
  branch: string;
  baseBranch: string;
}

interface IProposal extends IBranchPair {
  title: string;
  body: string;
}

/** Asks the address of a repository's pull requests, with this query. */
type ListPullRequests = (query: Record<string, string>) => Promise<unknown>;

export interface IForge {
  id: string;
  name: string;
  /** Matches the names of hosts that surely run it. */
  hosts: RegExp;
  /** What a token needs in order to open a pull request. */
  permission: string;
  comparePathOf(branches: IBranchPair): string;
  pullRequestsUrlOf(repository: IRepository): string;
  headersOf(token: string): Record<string, string>;
  bodyOf(proposal: IProposal): object;
  parse(created: unknown): IPullRequest;
  findOpen(list: ListPullRequests, branches: IBranchPair, repository: IRepository): Promise<IPullRequest | undefined>;
}

export function encodeBranch(branch: string): string {
  return branch.split("/").map(encodeURIComponent).join("/");
}
