import { quoteForBash } from "../sandbox/variables.ts";

/**
 * Bash that runs `command`, and stops at its first line that fails. `set -e` alone would pass over a failed
 * `cd web && npm test` on any line but the last. So each line that bash finds complete is followed by a function that
 * returns its status again, which `set -e` does heed.
 */
export function strictScriptOf(command: string): string {
  return [
    "same_status_() { return $?; }",
    "script_= part_=",
    `for line_ in ${command.split("\n").map(quoteForBash).join(" ")}; do`,
    "  part_+=$line_$'\\n'",
    '  [[ $line_ != *\\\\ && -z $("$BASH" -n <<<"$part_" 2>&1) ]] || continue',
    "  script_+=$part_$'same_status_\\n' part_=",
    "done",
    'set -eo pipefail; eval "$script_$part_"',
  ].join("\n");
}
