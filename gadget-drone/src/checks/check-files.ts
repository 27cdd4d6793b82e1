// Which files a check command names, or runs through. This reads words and runs nothing, so it is a good guess: it
// feeds a warning, and never a result.
import { posix } from "node:path";

/** A file of the checked tree as text, or undefined. */
export type ReadFile = (path: string) => Promise<string | undefined>;

interface IPlace {
  folder: string;
  /** In the project's own command every word counts. A recipe names its sources too, so there only scripts do. */
  isTyped: boolean;
}

const MOST_READS = 30;
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)(@.*)?$/;
const INTERPRETER = /^(\.|source|(ba|z|da)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php)$/;
const SETTINGS_OF_TOOLS: [tool: RegExp, files: RegExp][] = [
  [/^g?make$/, /^(GNUm|[mM])akefile$|\.mk$/],
  [/^just$/, /^\.?justfile$/i],
  [/^task$/, /^taskfile\.ya?ml$/i],
  [/^rake$/, /^Rakefile$|\.rake$/],
  [/^(pytest|tox|mypy|ruff|flake8)$/, /^(pyproject\.toml|setup\.cfg|\.?mypy\.ini|\.?ruff\.toml|\.flake8)$/],
  // A package manager's settings can name another shell for its scripts.
  [/^p?npm(@.*)?$/, /^(\.npmrc|\.pnpmfile\.[cm]js|pnpm-workspace\.yaml)$/],
  [/^yarn(@.*)?$/, /^\.yarnrc(\.yml)?$/],
  [/^bun(@.*)?$/, /^bunfig\.toml$/],
  [/^cargo$/, /^Cargo\.toml$|(^|\/)\.cargo\/config(\.toml)?$/],
  [/^mvnw?$/, /^pom\.xml$/],
  [/^gradlew?$/, /\.gradle(\.kts)?$/],
  [/^ctest$/, /^CMakeLists\.txt$/],
  [/^tsc$/, /^tsconfig.*\.json$/],
  [/^vitest$/, /^vite\.config\./],
  [/^eslint$/, /^(eslint\.config\.|\.eslint)/],
  [/^biome$/, /^biome\.jsonc?$/],
];
/** The parts of a package.json that decide what its tests do. A new dependency is no change to the check. */
const PACKAGE_KEYS = ["scripts", "jest", "vitest", "mocha", "ava", "nyc", "c8"];

/** Gives a test of whether a path is part of the check. */
export async function findCheckFiles(command: string, read: ReadFile): Promise<(path: string) => boolean> {
  const paths = new Set<string>();
  const names = new Set<RegExp>();
  const followed = new Set<string>();

  /** Each script is followed once, which also ends a loop of them. */
  async function follow(
    path: string,
    folder: string,
    partOf = (text: string): string => text,
    key = path,
  ): Promise<void> {
    if (followed.has(key) || followed.size >= MOST_READS) return;
    followed.add(key);
    const text = await read(path);
    if (text) await scan(partOf(text), { folder, isTyped: false });
  }

  async function scan(text: string, { folder: start, isTyped }: IPlace): Promise<void> {
    let folder = start;
    for (const words of commandsIn(text)) {
      const at = (word: string): string => posix.join(folder, word);
      const uses = (tool: RegExp): boolean => words.some((word) => tool.test(posix.basename(word)));
      if (words[0] === "cd") folder = at(words[1] ?? ".");
      if (isTyped) for (const word of words) paths.add(at(word.replace(/^[\w-]+=/, "")));
      for (const [tool, files] of SETTINGS_OF_TOOLS) if (uses(tool)) names.add(files);
      for (const script of scriptsIn(words)) {
        paths.add(at(script));
        if (/(\.(ba|z)?sh|(^|\/)[^./]+)$/.test(script)) await follow(at(script), folder);
      }
      if (uses(/^g?make$/)) for (const name of MAKEFILES) await follow(at(name), folder);
      if (!uses(PACKAGE_MANAGER)) continue;
      const path = at("package.json");
      await follow(path, folder, (json) => packageScriptsOf(json, words), [path, ...words].join(" "));
    }
  }

  await scan(command, { folder: ".", isTyped: true });
  return (path) => paths.has(path) || [...names].some((name) => name.test(posix.basename(path)) || name.test(path));
}

/** What in a package.json bears on a check, in a form to compare. */
export function checkPartOfPackage(json: string | undefined): string {
  const fields = parsePackage(json ?? "");
  return JSON.stringify(PACKAGE_KEYS.map((key) => fields[key]));
}

function commandsIn(text: string): string[][] {
  const lines = text.replace(/\\\r?\n/g, " ").split(/[\n;&|()`]/);
  const wordsOf = (line: string): string[] => line.replace(/^\s*[@-]+/, "").match(/[^\s"'<>]+/g) ?? [];
  return lines.map(wordsOf).filter(([first]) => first && !first.startsWith("#"));
}

/** The program, if it is a path, and what an interpreter is given. */
function scriptsIn(words: string[]): string[] {
  const plain = words.filter((word) => !/^-|^\w+=|^(if|then|else|do|exec|env|time|!)$/.test(word));
  return plain.filter((word, index) =>
    index === 0 ? word.includes("/") : INTERPRETER.test(posix.basename(plain[index - 1] ?? "")),
  );
}

/** The scripts that these words name, with those that run before and after them. */
function packageScriptsOf(json: string, words: string[]): string {
  const scripts: [string, unknown][] = Object.entries(parsePackage(json).scripts ?? {});
  const isNamed = (name: string): boolean => words.includes(name) || words.includes(name.replace(/^(pre|post)/, ""));
  return scripts.flatMap(([name, script]) => (isNamed(name) ? String(script) : [])).join("\n");
}

function parsePackage(json: string): Record<string, object | undefined> {
  try {
    return Object(JSON.parse(json.trimStart()));
  } catch {
    return {};
  }
}
