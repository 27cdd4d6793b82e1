// What was typed, as words and nothing else: no character of it is an operator.
import { type ISearched, type IWord, startTermOf, termOf, termsOf, wordsOf } from "./words.ts";

/** One way in which a passage can hold a word. */
export interface IWay {
  /** The term to look up in the text index. A start that is too short has none. */
  lookup?: string;
  field: keyof ISearched;
  /** The field must contain them all. They hold only letters, digits and spaces. */
  needles: string[];
}

export interface IQuery {
  /** The ways of each word that counts. */
  words: IWay[][];
  /** All of its terms in a row. */
  phrase: string;
}

const MOST_WORDS = 12;
const COMMON_WORDS = new Set(
  `a about an and are as at be but by can did do does for from had has have how i if in is it its me my of on or our s
  so t that the their then there this to was we were what when where which who why will with you your`.split(/\s+/),
);

/** With `isBeingTyped`, a word at the very end also matches those that start with it. */
export function parseQuery(text: string, isBeingTyped: boolean): IQuery {
  const all = wordsOf(text);
  const telling = all.filter(({ whole }) => !COMMON_WORDS.has(whole));
  const distinct = new Map((telling.length > 0 ? telling : all).map((word) => [termOf(word.whole), word]));
  return {
    words: [...distinct.values()]
      .slice(0, MOST_WORDS)
      .map((word) => waysOf(word, isBeingTyped && word.to === text.length)),
    phrase: termsOf(all),
  };
}

function waysOf({ whole, parts }: IWord, isUnfinished: boolean): IWay[] {
  const ways = [wayOf([whole])];
  if (parts.length > 0) ways.push(wayOf(parts));
  if (isUnfinished) ways.push({ lookup: startTermOf(whole), field: "words", needles: [` ${whole}`] });
  return ways;
}

function wayOf(words: string[]): IWay {
  const terms = words.map(termOf);
  // The longest is likely to be the rarest.
  const [lookup] = terms.toSorted((a, b) => b.length - a.length);
  return { lookup, field: "terms", needles: terms.map((term) => ` ${term} `) };
}

export function holds(searched: ISearched, ways: IWay[]): boolean {
  return ways.some(({ field, needles }) => needles.every((needle) => searched[field]?.includes(needle)));
}
