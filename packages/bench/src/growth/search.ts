// Two users, with 10,000 and 100,000 passages. Only their turns are seeded: the service indexes and embeds them itself.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ISearchHit } from "@gadget/api";
import { type IAccount, type Stack, startScriptedModel, startStack, until } from "@gadget/testkit";
import { median, timeOf } from "../figures.ts";
import { residentMiB } from "../memory.ts";
import { withDatabase } from "./database.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { runQuietly } from "./run-quietly.ts";
import { upTo } from "./samples.ts";

const SIZES = [10_000, 100_000];
const PASSAGES_A_TURN = 5;
const TURNS_A_SESSION = 20;
const VOCABULARY = 50_000;
/** Over half of a passage's 1,200, so that each line is one passage. */
const LINE_CHARACTERS = 800;
const SEARCHES = 15;
const SEEDING_MS = 60 * 60_000;
/** One turn says this, and the query finds it by meaning alone. */
const [PLANTED, BY_MEANING] = ["Sluggish automobile.", "slow car"];
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((consonant) => [..."aiou"].map((vowel) => consonant + vowel));

/** The word of that rank in frequency. As in English, common ones are short. */
function wordOf(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] as string;
  return rank < SYLLABLES.length ? `${syllable}x` : syllable + wordOf(Math.floor(rank / SYLLABLES.length));
}

/** A word's frequency is inverse to its rank, by Zipf's law. */
function newLine(): string {
  let line = "";
  while (line.length < LINE_CHARACTERS) line += `${wordOf(Math.floor(VOCABULARY ** Math.random()))} `;
  return line;
}

const QUERIES: Record<string, (run: number) => string> = {
  "A rare word": (run) => `${wordOf(5000 + run)} `,
  "A common word": (run) => `${wordOf(1 + run)} `,
  "Three common words": (run) => `${[20, 50, 100].map((rank) => wordOf(rank + run)).join(" ")} `,
  "Eight words, the last unfinished": (run) =>
    `${[3, 10, 30, 100, 300, 1000, 3000, 10_000].map((rank) => wordOf(rank + run)).join(" ")}`.slice(0, -2),
};

export async function measureSearch(): Promise<IGrowthRow[]> {
  const [stack, embedder] = await Promise.all([startStack(), startScriptedModel({ models: ["embed"] })]);
  try {
    const accounts = await seed(stack);
    await stack.cli("provider", "add", "Embedder", "ollama", embedder.ollamaUrl);
    await untilNone(stack, "turns", { isIndexDue: true });
    await untilNone(stack, "passages", { kind: "turn", embeddedBy: null });
    console.error("Every passage is indexed and embedded.");
    // A node looks again at what was embedded in the last half minute.
    await sleep(30_000);

    const rows = new Map<string, number[]>();
    const note = (name: string, value: number): unknown => rows.set(name, [...(rows.get(name) ?? []), value]);
    await stack.cli("provider", "embedding", "--off");
    await restart(stack);
    for (const account of accounts) {
      for (const [name, queryOf] of Object.entries(QUERIES)) note(`${name}|ms`, await timeSearches(account, queryOf));
    }
    await stack.cli("provider", "embedding", "--auto");
    for (const account of accounts) {
      const pids = [await restart(stack)];
      const before = await residentMiB(pids);
      const began = performance.now();
      note("With vectors: the first search after a start|ms", await timeOf(() => search(account, BY_MEANING)));
      await until("a hit by meaning", async () => (await search(account, BY_MEANING)).length > 0);
      note("Until a search goes by meaning|ms", performance.now() - began);
      note("The service's memory grew meanwhile|MiB", (await residentMiB(pids)) - before);
      note("With vectors: a hit by meaning alone|ms", await timeSearches(account, () => BY_MEANING));
      for (const [name, queryOf] of Object.entries(QUERIES)) {
        note(`With vectors: ${name.toLowerCase()}|ms`, await timeSearches(account, queryOf));
      }
    }
    return [...rows].map(([title, [usual = 0, tenfold = 0]]) => {
      const [name = "", unit = ""] = title.split("|");
      return { name, unit, usual, tenfold };
    });
  } finally {
    await Promise.all([stack.close(), embedder.close()]);
  }
}

/** The embedded MongoDB starts afresh too. Returns the service's process id. */
async function restart(stack: Stack): Promise<number> {
  await stack.web.stop();
  return Number((await stack.startWeb()).child.pid);
}

async function search({ api }: IAccount, q: string): Promise<ISearchHit[]> {
  return (await api.searchChatSessions({ query: { q } })).items;
}

async function timeSearches(account: IAccount, queryOf: (run: number) => string): Promise<number> {
  const times: number[] = [];
  for (const run of upTo(SEARCHES)) {
    times.push(await timeOf(async () => assert.notEqual((await search(account, queryOf(run))).length, 0)));
  }
  return median(times);
}

function untilNone(stack: Stack, collection: string, filter: object): Promise<unknown> {
  return withDatabase(stack, (database) =>
    until(`the ${collection}`, async () => !(await database.collection(collection).findOne(filter)), SEEDING_MS),
  );
}

/** One turn really runs. The others are copies of its stored documents, each with a long prompt of its own. */
async function seed(stack: Stack): Promise<IAccount[]> {
  const session = await stack.bench.addSession(await stack.addProject());
  const { id } = await runQuietly(stack, session, [{ say: "Done." }]);
  const newId = (): string => randomBytes(12).toString("hex");
  const accounts: IAccount[] = [];
  for (const size of SIZES) {
    const account = await stack.addUser(`${size}@example.com`);
    const project = await account.api.createProject({ body: { name: "Big", gitUrl: "https://git.invalid/big.git" } });
    await withDatabase(stack, async (database) => {
      const stored = await database.collection<{ _id: string; user: string }>("projects").findOne({ _id: project._id });
      const owner = { user: stored?.user, project: project._id };
      const sessions = database.collection<{ _id: string }>("chatSessions");
      const turns = database.collection<{ _id: string }>("turns");
      const [chat, turn] = [await sessions.findOne({ _id: session._id }), await turns.findOne({ _id: id })];
      for (const number of upTo(size / PASSAGES_A_TURN / TURNS_A_SESSION)) {
        const copy = { ...chat, ...owner, _id: newId(), drone: null, name: newLine().slice(0, 40) };
        await sessions.insertOne(copy);
        await turns.insertMany(
          upTo(TURNS_A_SESSION).map((position) => {
            const prompt = number + position === 0 ? PLANTED : upTo(PASSAGES_A_TURN).map(newLine).join("\n");
            const place = { ...owner, session: copy._id, position };
            return { ...turn, ...place, _id: newId(), clientId: newId(), prompt, isIndexDue: true };
          }),
        );
      }
    });
    accounts.push(account);
  }
  return accounts;
}
