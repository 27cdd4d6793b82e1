// Rules only save a person from being asked again. They are no boundary, since an allowed `npm test` runs whatever the
// project says. So they apply only to scripts whose every word can be read off the text.
import { type CommandNode, parse, type Statement, type Word, type WordPart } from "unbash";

/** These run whatever their arguments name, so allowing one would allow everything. */
const RUNS_ANYTHING = new RegExp(
  `^(${[
    "(ba|da|a|z|mk|k|c|tc|fi)?sh|pwsh|busybox|node(js)?|deno|tsx|ts-node|(python|pypy|perl|ruby|php|lua)[\\d.]*|java|Rscript|osascript",
    "env|sudo|doas|su|xargs|find|parallel|watch|timeout|time|nice|ionice|nohup|setsid|stdbuf|flock|chroot|unshare|strace|script",
    "eval|exec|command|builtin|source|\\.|trap|alias|export|declare|typeset|set|[gmn]?awk|sed|ssh|npx|pnpx|bunx|uvx|pipx",
    "corepack|conda|(micro)?mamba|mise|asdf|nvm|pyenv|rustup|taskset|chrt|printf|read|let|test|mapfile|readarray",
  ].join("|")})$`,
);
/** For these the subcommand says what happens. */
const HAS_SUBCOMMANDS = /^(git|npm|pnpm|yarn|bun|cargo|go|pip3?|uv|poetry|bundle|dotnet|gh|docker|kubectl|make)$/;
const SUBCOMMAND_RUNS_ANYTHING = /^(exec|x|dlx|config|tool|node|submodule|bisect|rebase)$/;
/** Here `run` takes the name of one of the project's scripts. Elsewhere it takes any program. */
const RUNS_SCRIPTS = /^(npm|pnpm|yarn)$/;
const NAME = /^[a-z][\w:.-]*$/i;
const PROGRAM = /^[\w./][\w./+-]*$/;

export function isAllowedByRules(script: string, allowedCommands: readonly string[]): boolean {
  return commandsOf(script)?.every((words) => isCovered(words, allowedCommands)) ?? false;
}

/** The rules that would let this script run unasked. None, if one of its commands cannot have a rule. */
export function prefixesFor(script: string, allowedCommands: readonly string[]): string[] {
  const prefixes = (commandsOf(script) ?? []).filter((words) => !isCovered(words, allowedCommands)).map(prefixOf);
  return prefixes.every((prefix) => prefix !== undefined) ? [...new Set(prefixes)] : [];
}

function isCovered(words: string[], allowedCommands: readonly string[]): boolean {
  return allowedCommands.some((rule) => rule.split(" ").every((word, index) => word === words[index]));
}

function prefixOf([program = "", second = "", third = ""]: string[]): string | undefined {
  const name = program.slice(program.lastIndexOf("/") + 1);
  if (!PROGRAM.test(program) || program.length > 200) return undefined;
  if (/^python[\d.]*$/.test(name) && second === "-m" && /^(pytest|unittest|mypy)$/.test(third))
    return `${program} -m ${third}`;
  if (RUNS_ANYTHING.test(name)) return undefined;
  if (!HAS_SUBCOMMANDS.test(name)) return program;
  if (!NAME.test(second) || SUBCOMMAND_RUNS_ANYTHING.test(second)) return undefined;
  if (second !== "run") return `${program} ${second}`;
  return RUNS_SCRIPTS.test(name) && NAME.test(third) ? `${program} run ${third}` : undefined;
}

/** Each command's words, if the script is only literal words joined by `&&`, `||`, `;`, `|` and line breaks. */
export function commandsOf(script: string): string[][] | undefined {
  // Bash and the parser may disagree on what a control character separates, and on what a continued line joins.
  if (/[^\P{Cc}\n\t]/u.test(script) || script.includes("\\\n")) return undefined;
  const { commands: statements, errors } = parse(script);
  if (errors?.length || statements.length === 0 || statements.some(({ background }) => background)) return undefined;
  const commands = statements.flatMap(({ command }) => flatten(command)).map(wordsOf);
  return commands.every((words) => words !== undefined) ? commands : undefined;
}

function flatten(node: Statement["command"]): (CommandNode | undefined)[] {
  if (node.type === "AndOr") return node.commands.flatMap(flatten);
  if (node.type === "Pipeline") return node.prefixes.length === 0 ? [...node.commands] : [undefined];
  return [node];
}

function wordsOf(node: CommandNode | undefined): string[] | undefined {
  if (node?.type !== "Command" || !node.name || node.prefix.length > 0) return undefined;
  const words = [node.name, ...node.suffix];
  return words.every(isLiteral) ? words.map(({ value }) => value) : undefined;
}

function isLiteral(node: { type: string }): node is Word {
  const isPlain = (part: WordPart): boolean =>
    part.type === "Literal" ||
    part.type === "SingleQuoted" ||
    (part.type === "DoubleQuoted" && part.parts.every(isPlain));
  return node.type === "Word" && ((node as Word).parts ?? []).every(isPlain);
}
