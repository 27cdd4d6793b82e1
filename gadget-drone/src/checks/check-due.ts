import { CHECK_LIMITS, type ITurnChecks } from "@gadget/api";

/** Known without a look at the files, so that a turn which only talks or reads pays nothing. */
export function mayBeDue({ last, isTouched, alteringPasses }: ITurnChecks, isRequested: boolean): boolean {
  if (!last) return isRequested || isTouched;
  // A formatter's work is checked by one more run. What changes on every run would never settle.
  const needsSecondLook = last.status === "passed" && last.alteredFiles !== undefined && alteringPasses === 1;
  return last.attempts < CHECK_LIMITS.runs && (isTouched || needsSecondLook);
}

/**
 * Whether a run that may be due would only repeat a pass. A failure is never so: a command can mend it and change no
 * covered file, as by installing a package.
 */
export function isKnownToPass({ last, knownTree }: ITurnChecks, tree: string, passedTree: string | undefined): boolean {
  if (!last) return tree === knownTree && tree === passedTree;
  return last.status === "passed" && last.alteredFiles === undefined && last.tree === tree;
}
