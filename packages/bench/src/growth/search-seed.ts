// One turn really runs, and is indexed and embedded. The rest are copies of its stored documents, with invented words and
// random vectors. The text index is built once at the end, which is far quicker.
import { randomBytes } from "node:crypto";
import { type IAccount, type Stack, until } from "@gadget/testkit";
import { Binary, type Db } from "mongodb";
import { withDatabase } from "./database.ts";
import { runQuietly } from "./run-quietly.ts";
import { upTo } from "./samples.ts";

const PASSAGES_A_TURN = 5;
const TURNS_A_SESSION = 20;
const VOCABULARY = 50_000;
const PASSAGE_CHARACTERS = 800;
const DIMENSIONS = 768;
const TEXT_INDEX = "user_1_kind_1_terms_text";
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((consonant) => [..."aiou"].map((vowel) => consonant + vowel));

type IStored = { _id: string; [field: string]: unknown };
type ISamples = Record<"chat" | "turn" | "passage", IStored | null>;

const newId = (): string => randomBytes(12).toString("hex");

/** The word of that rank in frequency. As in English, common ones are short. None has an ending that stemming cuts. */
export function wordOf(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] as string;
  return rank < SYLLABLES.length ? `${syllable}x` : syllable + wordOf(Math.floor(rank / SYLLABLES.length));
}

/** A word's frequency is inverse to its rank, by Zipf's law. */
function newText(characters: number): string {
  let text = "";
  while (text.length < characters) text += `${wordOf(Math.floor(VOCABULARY ** Math.random()))} `;
  return text.trim();
}

function newContent(): object {
  const text = newText(PASSAGE_CHARACTERS);
  const words = [...new Set(text.split(" "))];
  const starts = new Set(words.filter(({ length }) => length > 4).map((word) => `${word.slice(0, 4)}_`));
  const vector = new Binary(randomBytes(DIMENSIONS));
  return { text, terms: ` ${text} ${[...starts].join(" ")} `, words: ` ${words.join(" ")}`, vector, digest: newId() };
}

/** A user for each size. One passage of each is that of a real turn which said `planted`. */
export async function seedPassages(stack: Stack, sizes: number[], planted: string): Promise<IAccount[]> {
  const session = await stack.bench.addSession(await stack.addProject());
  const { id } = await runQuietly(stack, session, [{ say: planted }]);
  return withDatabase(stack, async (database) => {
    const passages = database.collection<IStored>("passages");
    const samples = {
      passage: await until("its vector", () => passages.findOne({ source: id, vector: { $exists: true } })),
      chat: await database.collection<IStored>("chatSessions").findOne({ _id: session._id }),
      turn: await database.collection<IStored>("turns").findOne({ _id: id }),
    };
    const textIndex = (await passages.indexes()).filter(({ name }) => name === TEXT_INDEX);
    await passages.dropIndex(TEXT_INDEX);
    const accounts: IAccount[] = [];
    for (const size of sizes) {
      const account = await stack.addUser(`${size}@example.com`);
      const { _id } = await account.api.createProject({ body: { name: "Big", gitUrl: "https://git.invalid/big.git" } });
      const owner = { user: (await database.collection<IStored>("projects").findOne({ _id }))?.user, project: _id };
      for (const number of upTo(size / PASSAGES_A_TURN / TURNS_A_SESSION)) {
        await addSession(database, samples, owner, number === 0);
      }
      accounts.push(account);
    }
    await database.command({ createIndexes: "passages", indexes: textIndex });
    return accounts;
  });
}

async function addSession(database: Db, samples: ISamples, owner: object, hasPlanted: boolean): Promise<void> {
  const chat = { ...samples.chat, ...owner, _id: newId(), drone: null, name: newText(30) };
  const place = { ...owner, session: chat._id };
  const turns = upTo(TURNS_A_SESSION).map((position) => ({
    ...samples.turn,
    ...place,
    _id: newId(),
    clientId: newId(),
    position,
  }));
  const passages = turns
    .flatMap(({ _id }) =>
      upTo(PASSAGES_A_TURN).map(() => ({ ...samples.passage, ...place, _id: newId(), source: _id })),
    )
    .map((passage, index) => (hasPlanted && index === 0 ? passage : { ...passage, ...newContent() }));
  await database.collection<IStored>("chatSessions").insertOne(chat);
  await database.collection<IStored>("turns").insertMany(turns);
  await database.collection<IStored>("passages").insertMany(passages);
}
