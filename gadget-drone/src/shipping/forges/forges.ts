import { type IBranchStatus, sourceKindOf } from "@gadget/api";
import type { IBranchPair, IForge, IRepository } from "./forge.ts";
import { gitea } from "./gitea.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";

export const FORGES: IForge[] = [github, gitlab, gitea];

/** The names under which GitHub and GitLab take SSH on port 443. */
const SSH_ALIAS = /^(?:ssh\.(?=github\.com$)|altssh\.(?=gitlab\.com$))/;

/** An SSH or git address is taken to have its pages on the same host, under https. */
export function repositoryOf(gitUrl: string): IRepository | undefined {
  const address = gitUrl.includes("://") ? gitUrl : `ssh://${gitUrl.replace(":", "/")}`;
  if (sourceKindOf(gitUrl) !== "remote" || !URL.canParse(address)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(address);
  const names = pathname
    .replace(/\.git\/*$/, "")
    .split("/")
    .filter(Boolean);
  const web = protocol.startsWith("http") ? origin : `https://${hostname.toLowerCase().replace(SSH_ALIAS, "")}`;
  return names.length < 2 || !URL.canParse(web) ? undefined : { origin: web, names };
}

export function describeForges(gitUrl: string, branches: IBranchPair): IBranchStatus["forges"] {
  const repository = repositoryOf(gitUrl);
  if (!repository) return [];
  const { origin, names } = repository;
  const known = FORGES.filter(({ hosts }) => hosts.test(new URL(origin).hostname));
  return (known.length > 0 ? known : FORGES).map((forge) => ({
    id: forge.id,
    name: forge.name,
    compareUrl: [origin, ...names, forge.comparePathOf(branches)].join("/"),
  }));
}
