import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const color = (name: string): string => `var(--color-${name})`;
const tint = (name: string, percent: number): string => `color-mix(in srgb, ${color(name)} ${percent}%, transparent)`;
const token = (name: string): string => `var(--code-token-${name})`;

const CONTROL = {
  height: "1.5rem",
  margin: 0,
  padding: "0 0.5rem",
  border: `1px solid ${color("line-strong")}`,
  borderRadius: "0.375rem",
  background: color("raised"),
  color: color("ink"),
  font: "0.75rem var(--font-sans)",
};

const chrome = EditorView.theme({
  "&": { height: "100%", color: color("ink"), fontSize: "0.75rem" },
  "&.cm-focused, .cm-content:focus-visible": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.25rem" },
  ".cm-content": { padding: "0.5rem 0" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: `2px solid ${color("brand-ink")}` },
  ".cm-gutters": { border: "none", background: color("canvas"), color: color("ink-faint") },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5rem" },
  ".cm-foldGutter .cm-gutterElement": { opacity: 0 },
  ".cm-gutters:hover .cm-foldGutter .cm-gutterElement": { opacity: 1 },
  ".cm-foldPlaceholder": { padding: "0 0.25rem", border: "none", background: color("hover"), color: color("ink-soft") },
  ".cm-activeLine": { background: tint("ink", 3) },
  ".cm-activeLineGutter": { background: "none", color: color("ink") },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: tint("brand", 28),
  },
  ".cm-selectionMatch, &.cm-focused .cm-matchingBracket": { background: tint("ink", 10) },
  ".cm-searchMatch": { background: "none", outline: `1px solid ${tint("warn", 70)}`, borderRadius: "2px" },
  ".cm-searchMatch.cm-searchMatch-selected": { background: tint("warn", 15) },
  ".cm-specialChar": { color: color("bad") },

  ".cm-panels": { zIndex: 10, background: color("panel"), color: color("ink-soft") },
  ".cm-panels.cm-panels-top, .cm-panels.cm-panels-bottom": { borderColor: color("line") },
  ".cm-panel.cm-search": {
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: "0.25rem",
    padding: "0.375rem 2rem 0.375rem 0.5rem",
    "& input, & button, & label": { margin: 0 },
    "& label": { display: "flex", alignItems: "center", gap: "0.125rem", marginLeft: "0.25rem", fontSize: "inherit" },
    "& br": { display: "none" },
    "& [name=close]": { top: "0.375rem", width: "1.5rem", color: "inherit", fontSize: "1rem" },
  },
  ".cm-textfield": { ...CONTROL, background: color("canvas") },
  ".cm-button, .cm-button:active": CONTROL,

  "&.cm-merge-b .cm-changedLine": { background: tint("good", 7) },
  "&.cm-merge-b .cm-changedText": { background: "none", boxShadow: `0 2px ${tint("good", 70)}` },
  "&.cm-merge-b .cm-changedLineGutter": { background: color("good") },
  ".cm-deletedChunk": { background: tint("bad", 7) },
  "&.cm-merge-b .cm-deletedChunk .cm-deletedText": { background: "none", boxShadow: `0 2px ${tint("bad", 70)}` },
  ".cm-deletedLineGutter": { background: color("bad") },
  ".cm-deletedChunk .cm-chunkButtons": { zIndex: 1, display: "flex", gap: "0.25rem" },
  ".cm-deletedChunk .cm-chunkButtons button": { ...CONTROL, height: "1.25rem" },
  ".cm-collapsedLines": { background: color("hover"), color: color("ink-soft") },
});

/** The colours of code in the transcript. */
const highlights = HighlightStyle.define([
  { tag: [tags.comment, tags.meta], color: token("comment") },
  { tag: [tags.punctuation, tags.operator], color: token("punctuation") },
  { tag: [tags.keyword, tags.tagName], color: token("keyword") },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: token("function") },
  { tag: [tags.definition(tags.propertyName), tags.attributeName, tags.labelName], color: token("function") },
  { tag: [tags.literal, tags.atom, tags.bool, tags.null, tags.escape], color: token("constant") },
  { tag: [tags.typeName, tags.className, tags.namespace], color: token("parameter") },
  { tag: [tags.string, tags.regexp, tags.inserted, tags.monospace], color: token("string") },
  { tag: [tags.deleted, tags.invalid], color: token("deleted") },
  { tag: [tags.link, tags.url], color: token("link") },
  { tag: tags.heading, color: token("function"), fontWeight: "600" },
  { tag: tags.strong, fontWeight: "600" },
  { tag: tags.emphasis, fontStyle: "italic" },
]);

/** Every colour is a variable of the page, so it follows the light and dark themes by itself. */
export const editorTheme = [chrome, syntaxHighlighting(highlights)];
