import { CHECK_LIMITS, type ICurrentCheck } from "@gadget/api";
import { asCodeBlock } from "../markdown-code.ts";

/** With the longest description, the body then stays under GitHub's 65,536 characters. */
const QUOTED_COMMAND_CHARACTERS = 1000;

/** What a pull request says of the project's check, in Markdown. Later pushes do not change it, so it names `commit`. */
export function checkReportOf(command: string, check: ICurrentCheck | undefined, commit: string): string {
  const isCut = command.length > QUOTED_COMMAND_CHARACTERS;
  const quoted = isCut ? `${command.slice(0, QUOTED_COMMAND_CHARACTERS).toWellFormed()} …` : command;
  return [
    verdictOf(check, commit.slice(0, 7)),
    asCodeBlock(quoted),
    ...listOf("These files changed while it ran:", check?.alteredFiles),
    ...listOf("**Tests, or files that the check uses, were changed:**", check?.changedTests),
  ].join("\n\n");
}

function verdictOf(check: ICurrentCheck | undefined, commit: string): string {
  if (!check) return `**Not checked.** Gadget Code has not run the project's check on ${commit}:`;
  return check.isStale
    ? `**Check is stale.** Its last run ${check.status}, but that does not hold for ${commit}:`
    : `**Check ${check.status}.** Gadget Code ran it on the files of ${commit}:`;
}

function listOf(heading: string, paths: string[] = []): string[] {
  if (paths.length === 0) return [];
  const lines = paths.map((path) => path.replace(/[\r\n]/g, " "));
  return [heading, asCodeBlock([...lines, ...(paths.length === CHECK_LIMITS.listedFiles ? ["…"] : [])].join("\n"))];
}
