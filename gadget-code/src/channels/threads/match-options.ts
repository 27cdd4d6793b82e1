export interface INamed {
  id: string;
  /** The first is shown. */
  names: [string, ...string[]];
}

/** The options that the strictest reading of `typed` finds: exact, then in any case, then by letters, then by parts. */
export function matchOptions<Option extends INamed>(options: Option[], typed: string): Option[] {
  const words = wordsOf(typed);
  const byName = (isMeant: (name: string) => boolean): Option[] => options.filter(({ names }) => names.some(isMeant));
  const rounds = [
    options.filter(({ id }) => id === typed),
    byName((name) => name === typed),
    byName((name) => anyCase(name) === anyCase(typed)),
    byName((name) => words.length > 0 && wordsOf(name).join("") === words.join("")),
    byName((name) => words.length > 0 && words.every((word) => wordsOf(name).join("").includes(word))),
  ];
  return rounds.find((matches) => matches.length > 0) ?? [];
}

function anyCase(text: string): string {
  return text.trim().normalize("NFKD").toLowerCase();
}

function wordsOf(text: string): string[] {
  return (
    anyCase(text)
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
