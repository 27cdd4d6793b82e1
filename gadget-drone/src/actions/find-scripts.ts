// Reads the scripts of a checkout's package.json. Nothing is run, and a script's name is only ever one quoted word.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type IAction, messageOf } from "@gadget/api";
import { z } from "zod";
import { quoteForBash } from "../sandbox/variables.ts";
import { readInside } from "../workspace/disk.ts";

export type IDefinition = Pick<IAction, "id" | "name" | "kind" | "command">;

export interface IDefinitions {
  items: IDefinition[];
  problems: string[];
}

const FILE = "package.json";
const MOST_BYTES = 2 ** 20;
const MOST_SCRIPTS = 300;
/** A package manager would take a leading dash for an option, and the rest could not be shown as they are. */
const USABLE_NAME = /^(?!-)\P{C}{1,120}$/u;
const PLAIN_WORD = /^[\w:.@/+-]+$/;
const SERVICE_WORD = /(?:^|[:_. -])(?:dev|develop|start|serve|server|preview|watch|storybook)(?:$|[:_. -])/i;
const TASK_WORD =
  /(?:^|[:_. -])(?:build|test|lint|check|typecheck|migrate|seed|deploy|stop|install|setup)(?:$|[:_. -])/i;
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };

const manifestSchema = z.object({
  scripts: z.record(z.string(), z.unknown()).nullish(),
  packageManager: z.string().catch(""),
});

export async function findScripts(root: string): Promise<IDefinitions> {
  const files = await readdir(root).catch((): string[] => []);
  if (!files.includes(FILE)) return { items: [], problems: [] };
  const refusal = (problem: string): IDefinitions => ({ items: [], problems: [`${FILE} ${problem}`] });
  const bytes = await readInside(join(root, FILE), MOST_BYTES);
  if (!bytes) return refusal("is not a plain file of at most 1 MiB, so its scripts are not listed.");
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return refusal(`is not valid JSON (${messageOf(error)}). Correct it to see its scripts.`);
  }
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) return refusal("must be an object, and so must its “scripts”. Correct it to see them.");

  const manager =
    /^(?:npm|pnpm|yarn|bun)(?=@|$)/.exec(manifest.packageManager.trim().toLowerCase())?.[0] ??
    Object.entries(LOCK_FILES).find(([file]) => files.includes(file))?.[1] ??
    "npm";
  const names = namesOf(manifest.scripts ?? {});
  const usable = names.filter((name) => USABLE_NAME.test(name));
  const problems = [];
  if (usable.length < names.length) {
    problems.push(
      `${FILE}: a script is left out if its name starts with a dash, is very long, or has hidden characters.`,
    );
  }
  if (usable.length > MOST_SCRIPTS) problems.push(`${FILE}: only the first ${MOST_SCRIPTS} scripts are listed.`);
  return { items: usable.slice(0, MOST_SCRIPTS).map((name) => definitionOf(name, manager)), problems };
}

/** Without comments, and without the hooks that run by themselves around another script. */
function namesOf(scripts: Record<string, unknown>): string[] {
  const isHook = (name: string): boolean =>
    /^(?:pre|post)/.test(name) && Object.hasOwn(scripts, name.replace(/^(?:pre|post)/, ""));
  return Object.entries(scripts)
    .filter(([name, script]) => typeof script === "string" && script.trim() && !name.startsWith("//") && !isHook(name))
    .map(([name]) => name);
}

function definitionOf(name: string, manager: string): IDefinition {
  const isService = /\bwatch\b/i.test(name) || (SERVICE_WORD.test(name) && !TASK_WORD.test(name));
  return {
    id: `script:${name}`,
    name,
    kind: isService ? "service" : "task",
    command: `${manager} run ${PLAIN_WORD.test(name) ? name : quoteForBash(name)}`,
  };
}
