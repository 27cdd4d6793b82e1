// Off the main thread, because compiling a grammar takes long enough to be felt while typing.
import { createCssVariablesTheme, createHighlighterCoreSync, type GrammarState } from "@shikijs/core";
import { createJavaScriptRegexEngine } from "@shikijs/engine-javascript";
import { findGrammar } from "./languages.ts";
import type { IHighlightReply, IHighlightRequest } from "./messages.ts";

const theme = createCssVariablesTheme({ name: "gadget", variablePrefix: "--code-" });
const highlighter = createHighlighterCoreSync({
  themes: [theme],
  langs: [],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});
const states = new Map<number, GrammarState | undefined>();
let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<IHighlightRequest>) => {
  // A block whose grammar cannot be fetched stays plain.
  queue = queue.then(() => highlight(data)).catch(console.warn);
});

async function highlight({ blockId, language, text }: IHighlightRequest): Promise<void> {
  if (text === undefined) return void states.delete(blockId);
  const grammar = findGrammar(language);
  if (!grammar) return;
  if (!highlighter.getLoadedLanguages().includes(grammar.name)) await highlighter.loadLanguage(grammar.load);

  const { tokens, grammarState } = highlighter.codeToTokens(text, {
    lang: grammar.name,
    theme: "gadget",
    grammarState: states.get(blockId),
    tokenizeMaxLineLength: 1000,
    tokenizeTimeLimit: 5000,
  });
  states.set(blockId, grammarState);
  const lines = tokens.map((line) =>
    line.map(({ offset, content, color }) => ({ offset: offset - (line[0]?.offset ?? 0), content, color })),
  );
  postMessage({ blockId, lines } satisfies IHighlightReply);
}
