// Cuts text into words, for passages and queries alike. MongoDB is given only the result, because its own tokenizer
// splits neither identifiers nor languages that are written without spaces.
import { stemmer } from "stemmer";

export interface IWord {
  /** Folded, and without underscores. */
  whole: string;
  /** Folded. Empty unless it is an identifier of several. */
  parts: string[];
  /** Where it stands in the text. */
  from: number;
  to: number;
}

/** What a search reads of a text. */
export interface ISearched {
  terms: string;
  words?: string;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰﾞﾟ`;
/** The segmenter's time grows with the square of a run's length. */
const RUNS = new RegExp(
  String.raw`([${UNSPACED}][${UNSPACED}\u3099\u309a]{0,499})|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_])+`,
  "gu",
);
const BETWEEN_PARTS = /_+|(?<=[\p{Ll}\p{N}]\p{M}?)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Accents, and the optional vowels of Hebrew and Arabic. Other scripts' marks are part of the spelling. */
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\p{VS}|[^\p{L}\p{N}\p{M}]/gu;
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ς: "σ" };
/** A longer run is data, such as Base64, and is found by its start. */
const WORD_CHARACTERS = 64;
/** Four letters, or two characters of a script in which each is a syllable. */
const START = /^(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}].|.{4})/u;

let segmenter: Intl.Segmenter | undefined;

export function wordsOf(text: string): IWord[] {
  const words: IWord[] = [];
  function add(typed: string, from: number): void {
    const whole = fold(typed.slice(0, WORD_CHARACTERS));
    const parts = typed.length > WORD_CHARACTERS || whole === typed ? [] : typed.split(BETWEEN_PARTS).map(fold);
    const filled = parts.filter(Boolean);
    if (whole) words.push({ whole, parts: filled.length > 1 ? filled : [], from, to: from + typed.length });
  }
  for (const { 0: run, 1: unspaced, index } of text.matchAll(RUNS)) {
    if (unspaced) {
      segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
      for (const piece of segmenter.segment(run)) add(piece.segment, index + piece.index);
    } else add(run, index);
  }
  return words;
}

/** Without case or accents. */
function fold(word: string): string {
  if (/^[a-z\d]*$/i.test(word)) return word.toLowerCase();
  // By way of capitals, so that ß and ss meet.
  const lower = word.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return lower
    .replace(IGNORED, "")
    .replace(/[øłđς]/g, (letter) => STROKED[letter] ?? letter)
    .normalize("NFC");
}

/** One term for the English forms of a word. */
export function termOf(folded: string): string {
  return /^[a-z]+$/.test(folded) ? stemmer(folded) : folded;
}

/** The text index matches only whole terms, so this one stands for all words that start alike. */
export function startTermOf(folded: string): string | undefined {
  const start = START.exec(folded)?.[0];
  return start && `${start}_`;
}

/** The terms in the text's order, each between spaces. */
export function termsOf(words: IWord[]): string {
  return ` ${formsOf(words).map(termOf).join(" ")} `;
}

/** To be found by an unfinished word takes about twice the room. */
export function indexFieldsOf(text: string, isFoundByStart: boolean): ISearched {
  const words = wordsOf(text);
  if (!isFoundByStart) return { terms: termsOf(words) };
  const forms = [...new Set(formsOf(words))];
  const longer = forms.filter((form) => form.replace(START, "") !== "");
  const starts = new Set(longer.flatMap((form) => startTermOf(form) ?? []));
  return { terms: `${termsOf(words)}${[...starts].join(" ")} `, words: ` ${forms.join(" ")}` };
}

function formsOf(words: IWord[]): string[] {
  return words.flatMap(({ whole, parts }) => [...parts, whole]);
}
