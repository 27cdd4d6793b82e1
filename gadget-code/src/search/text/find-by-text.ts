// Asked to rank, MongoDB reads every passage that holds any of the words, which for a common one is most of them. So each
// word is looked up alone, its best passages first and up to a limit, and the ranking is done here.
import type { mongo } from "mongoose";
import pLimit from "p-limit";
import type { IPassageRecord, IPassageScope } from "../passage-model.ts";
import { holds, type IQuery, type IWay } from "./query.ts";
import type { ISearched } from "./words.ts";

export interface ITextMatch {
  _id: string;
  hasAllWords: boolean;
}

type ICandidate = ISearched & { _id: string; source: string };

/** Counts of passages, for one lookup. */
const [FIRST_READ, MOST_READ, MOST_SIFTED, ENOUGH] = [200, 10_000, 50, 20];
const FIELDS = { source: true, terms: true, words: true };
/** Leaves most of the database's connections to running turns. */
const LOOKUPS_AT_ONCE = 3;
/** Of a passage's terms, against which a repeated word is weighed. */
const USUAL_CHARACTERS = 1000;

/** Best first: those with all of the words, and then by how rare, how near and how often. */
export async function findByText(
  passages: mongo.Collection<IPassageRecord>,
  { user, kinds, projects, exceptSession, sources }: IPassageScope,
  query: IQuery,
): Promise<ITextMatch[]> {
  const candidates = new Map<string, ICandidate>();
  const wantedSources = sources && new Set(sources);
  const limited = pLimit(LOOKUPS_AT_ONCE);
  const scope = {
    user,
    ...(projects && { project: { $in: projects } }),
    ...(exceptSession && { session: { $ne: exceptSession } }),
  };

  function read({ lookup }: IWay, filter: object, stages: object[]): Promise<ICandidate[]> {
    const all = [{ $match: { ...scope, ...filter, $text: { $search: lookup } } }, ...stages, { $project: FIELDS }];
    return limited(() => passages.aggregate<ICandidate>(all, { batchSize: FIRST_READ + 1 }).toArray());
  }

  function keep(found: ICandidate[]): number {
    for (const candidate of found) candidates.set(candidate._id, candidate);
    return found.length;
  }

  /** Has MongoDB read on, for passages that hold the `others` too. Says whether it found no more than it gave. */
  async function sift(way: IWay, kind: string, others: IWay[][]): Promise<boolean> {
    const conditions = [conditionOf(way), ...others.map((ways) => ({ $or: ways.map(conditionOf) }))];
    const stages = [{ $limit: MOST_READ }, { $match: { $and: conditions } }, { $limit: MOST_SIFTED }];
    return keep(await read(way, { kind, ...(sources && { source: { $in: sources } }) }, stages)) < MOST_SIFTED;
  }

  /** Says whether that was all of them. Sifting is slower, and sends the long list of sources, so it comes second. */
  async function lookUp(way: IWay, kind: string): Promise<boolean> {
    const first = await read(way, { kind }, [{ $limit: FIRST_READ }]);
    const kept = keep(first.filter((one) => holds(one, [way]) && wantedSources?.has(one.source) !== false));
    return first.length < FIRST_READ || (kept < ENOUGH && sift(way, kind, []));
  }

  async function isWholeBy(word: IWay[], find: typeof lookUp): Promise<boolean> {
    const answers = word.flatMap((way) => kinds.map(async (kind) => way.lookup !== undefined && find(way, kind)));
    return (await Promise.all(answers)).every(Boolean);
  }

  const areWhole = await Promise.all(query.words.map((word) => isWholeBy(word, lookUp)));
  const gathered = [...candidates.values()];
  const withAllWords = gathered.filter((one) => query.words.every((word) => holds(one, word)));
  // One word's whole list has every passage with all of the words. Without one, those have to be sought.
  if (query.words.length > 1 && !areWhole.includes(true) && withAllWords.length < ENOUGH) {
    const [rarest = [], ...others] = rarestFirst(query.words, gathered);
    await isWholeBy(rarest, (way, kind) => sift(way, kind, others));
  }
  return rank([...candidates.values()], query);
}

function conditionOf({ field, needles }: IWay): object {
  return { $and: needles.map((needle) => ({ [field]: { $regex: needle } })) };
}

function countOf(word: IWay[], candidates: ICandidate[]): number {
  return candidates.filter((candidate) => holds(candidate, word)).length;
}

function rarestFirst(words: IWay[][], candidates: ICandidate[]): IWay[][] {
  return words
    .map((word) => ({ word, count: word.every(({ lookup }) => lookup) ? countOf(word, candidates) : Number.MAX_VALUE }))
    .sort((a, b) => a.count - b.count)
    .map(({ word }) => word);
}

function rank(candidates: ICandidate[], { words, phrase }: IQuery): ITextMatch[] {
  const weighed = words.map((ways) => ({ ways, weight: 1 / Math.log2(2 + countOf(ways, candidates)) }));
  return candidates
    .map((candidate) => {
      const { _id, terms } = candidate;
      const held = weighed.filter(({ ways }) => holds(candidate, ways));
      const sum = held.reduce((total, { ways, weight }) => total + weight * (1 + densityOf(terms, ways)), 0);
      return { _id, hasAllWords: held.length === words.length, score: terms.includes(phrase) ? 2 * sum : sum };
    })
    .sort((a, b) => Number(b.hasAllWords) - Number(a.hasAllWords) || b.score - a.score);
}

/** From 0 to 1. Only the whole word counts, so that it beats its parts and longer words. */
function densityOf(terms: string, [whole]: IWay[]): number {
  const times = terms.split(whole?.needles[0] ?? "").length - 1;
  return times / (times + 0.5 + terms.length / USUAL_CHARACTERS);
}
