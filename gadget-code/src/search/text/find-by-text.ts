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

const PASSAGES_A_LOOKUP = 200;
const READ_A_LOOKUP = 20_000;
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

  /** Says whether that was all of them. */
  async function lookUp(way: IWay, kind: string, others: IWay[][]): Promise<boolean> {
    if (!way.lookup) return false;
    const place = { ...scope, kind, $text: { $search: way.lookup } };
    const conditions = [conditionOf(way), ...others.map((ways) => ({ $or: ways.map(conditionOf) }))];
    const found = await read(passages, place, conditions);
    const isWhole = found.length < PASSAGES_A_LOOKUP;
    let kept = found.filter(({ source }) => wantedSources?.has(source) ?? true);
    // The list of sources is long, so it is sent only when other sources have crowded these out.
    if (!isWhole && kept.length < PASSAGES_A_LOOKUP / 4) {
      kept = await read(passages, { ...place, source: { $in: sources } }, conditions);
    }
    for (const candidate of kept) candidates.set(candidate._id, candidate);
    return isWhole;
  }

  async function gather(word: IWay[], others: IWay[][]): Promise<boolean> {
    const lookups = word.flatMap((way) => kinds.map((kind) => limited(lookUp, way, kind, others)));
    return (await Promise.all(lookups)).every(Boolean);
  }

  const areWhole = await Promise.all(query.words.map((word) => gather(word, [])));
  // One word's whole list has every passage with all of the words. Without one, those have to be sought.
  if (query.words.length > 1 && !areWhole.includes(true)) {
    const [rarest, ...others] = rarestFirst(query.words, [...candidates.values()]);
    if (rarest) await gather(rarest, others);
  }
  return rank([...candidates.values()], query);
}

function read(passages: mongo.Collection<IPassageRecord>, place: object, conditions: object[]): Promise<ICandidate[]> {
  const stages = [
    { $match: place },
    { $limit: READ_A_LOOKUP },
    { $match: { $and: conditions } },
    { $limit: PASSAGES_A_LOOKUP },
    { $project: { source: true, terms: true, words: true } },
  ];
  return passages.aggregate<ICandidate>(stages, { batchSize: PASSAGES_A_LOOKUP + 1 }).toArray();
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
