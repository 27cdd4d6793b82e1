import { GadgetError, type ICheckoutSpec } from "@gadget/api";
import { gitText } from "../workspace/git.ts";
import { type RawPath, readablePath } from "../workspace/work-tree.ts";
import type { ICheckout, IHistory } from "../workspace/workspace-api.ts";
import { AgentRepository } from "./agent-repository.ts";
import { pendingOf } from "./pending.ts";

const NAMED_FILES = 5;

export interface INewCommit {
  tree: string;
  parents: string[];
  message: string;
  author: ICheckoutSpec["author"];
}

export async function makeCommit(history: IHistory, { tree, parents, message, author }: INewCommit): Promise<string> {
  const input = `${await gitText({}, ["stripspace"], { input: message.replaceAll("\0", "") })}\n`;
  const settings = [`user.name=${author.name}`, `user.email=${author.email}`];
  return gitText(history, ["commit-tree", ...parents.flatMap((parent) => ["-p", parent]), tree], { input, settings });
}

function refuseMarkers(marked: RawPath[]): void {
  if (marked.length === 0) return;
  const more = marked.length > NAMED_FILES ? ` and ${marked.length - NAMED_FILES} more` : "";
  const names = marked.slice(0, NAMED_FILES).map(readablePath).join(", ");
  throw new GadgetError("conflict", `Conflict markers remain in ${names}${more}. Resolve them, or cancel the merge.`);
}

/** Commits every working file that a checkpoint covers, and so ends a merge that is under way. */
export async function commitChanges(checkout: ICheckout, message: string, author: INewCommit["author"]): Promise<void> {
  const now = await checkout.checkpoint();
  const { tree, changes, marked } = await pendingOf(checkout.history, now);
  refuseMarkers(marked);
  if (changes.length === 0 && !now.mergeHead) {
    throw new GadgetError("conflict", "There is nothing to commit: the files are as the last commit has them.");
  }
  const parents = [now.head, now.mergeHead ?? []].flat();
  const commit = await makeCommit(checkout.history, { tree, parents, message, author });
  await (await AgentRepository.at(checkout, now)).advanceTo(commit);
}
