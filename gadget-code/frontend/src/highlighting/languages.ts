import type { LanguageInput } from "@shikijs/core";

/** Each grammar, fetched on first use, under its own name and then the other names and file extensions it goes by. */
const GRAMMARS: [names: string, load: LanguageInput][] = [
  ["c h cpp c++ cc hpp", () => import("@shikijs/langs/c")],
  ["csharp cs c#", () => import("@shikijs/langs/csharp")],
  ["css scss less", () => import("@shikijs/langs/css")],
  ["diff patch", () => import("@shikijs/langs/diff")],
  ["docker dockerfile", () => import("@shikijs/langs/docker")],
  ["elixir ex exs", () => import("@shikijs/langs/elixir")],
  ["go golang", () => import("@shikijs/langs/go")],
  ["hcl tf terraform", () => import("@shikijs/langs/hcl")],
  ["html htm vue svelte", () => import("@shikijs/langs/html")],
  ["ini env properties", () => import("@shikijs/langs/ini")],
  ["java", () => import("@shikijs/langs/java")],
  ["jsonc json jsonl", () => import("@shikijs/langs/jsonc")],
  ["kotlin kt kts", () => import("@shikijs/langs/kotlin")],
  ["lua", () => import("@shikijs/langs/lua")],
  ["make makefile", () => import("@shikijs/langs/make")],
  ["markdown md", () => import("@shikijs/langs/markdown")],
  ["php", () => import("@shikijs/langs/php")],
  ["python py", () => import("@shikijs/langs/python")],
  ["rust rs", () => import("@shikijs/langs/rust")],
  ["ruby rb", () => import("@shikijs/langs/ruby")],
  ["shellscript sh bash shell zsh console", () => import("@shikijs/langs/shellscript")],
  ["sql", () => import("@shikijs/langs/sql")],
  ["swift", () => import("@shikijs/langs/swift")],
  ["toml", () => import("@shikijs/langs/toml")],
  ["tsx jsx javascript js mjs cjs", () => import("@shikijs/langs/tsx")],
  ["typescript ts mts cts", () => import("@shikijs/langs/typescript")],
  ["xml svg", () => import("@shikijs/langs/xml")],
  ["yaml yml", () => import("@shikijs/langs/yaml")],
];

export function findGrammar(language: string): { name: string; load: LanguageInput } | undefined {
  const grammar = GRAMMARS.find(([names]) => names.split(" ").includes(language.toLowerCase()));
  return grammar && { name: grammar[0].split(" ")[0] as string, load: grammar[1] };
}
