/** The fence is longer than any that the text could close it with. */
export function asCodeBlock(text: string, language = ""): string {
  const fence = backticksFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** On one line. */
export function asCodeSpan(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  const ticks = backticksFor(line, 1);
  const padding = line.startsWith("`") || line.endsWith("`") ? " " : "";
  return line && `${ticks}${padding}${line}${padding}${ticks}`;
}

function backticksFor(text: string, fewest: number): string {
  let count = fewest;
  for (const [run] of text.matchAll(/`+/g)) count = Math.max(count, run.length + 1);
  return "`".repeat(count);
}
