// The drone never looks in its own environment, so none of its secrets can get into a definition. A program's are filled
// in by the bash that starts it, which has what any command has. An HTTP server's come from the checkout's variables.
import { GadgetError } from "@gadget/api";
import { quoteForBash } from "../sandbox/variables.ts";

const VARIABLE = /\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
const CHECKOUT_NAMES = ["workspaceFolder", "CLAUDE_PROJECT_DIR"];
const UNSET = "is not among the variables that commands get";

/** One word of bash, in which nothing is live but `${NAME}` and `${NAME:-default}`. */
export function asBashWord(text: string): string {
  let word = "";
  let end = 0;
  for (const { 0: whole, 1: given = "", 2: fallback, index } of text.matchAll(VARIABLE)) {
    const name = CHECKOUT_NAMES.includes(given) ? "PWD" : given;
    const otherwise = fallback === undefined ? `?${UNSET}` : `:-$(printf %s ${quoteForBash(fallback)})`;
    word += `${quoteForBash(text.slice(end, index))}"\${${name}${otherwise}}"`;
    end = index + whole.length;
  }
  return word + quoteForBash(text.slice(end));
}

export function withVariables(text: string, variables: Record<string, string>): string {
  return text.replace(VARIABLE, (whole, name: string, fallback: string | undefined) => {
    const own = Object.hasOwn(variables, name) ? variables[name] : undefined;
    const value = own || (fallback ?? own);
    if (value !== undefined) return value;
    throw new GadgetError("invalid", `${whole} has no default, and is not among the project's variables`);
  });
}
