import assert from "node:assert/strict";
import type { ISearchHit } from "@gadget/api";
import { type IAccount, type Stack, startScriptedModel, startStack, until } from "@gadget/testkit";
import { median, timeOf } from "../figures.ts";
import { residentMiB } from "../memory.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { upTo } from "./samples.ts";
import { seedPassages, wordOf } from "./search-seed.ts";

const SIZES = [10_000, 100_000];
const SEARCHES = 15;
/** One turn says the first, and the second finds it by meaning alone. */
const [PLANTED, BY_MEANING] = ["Sluggish automobile.", "slow car"];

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
    await stack.cli("provider", "add", "Embedder", "ollama", embedder.ollamaUrl);
    const accounts = await seedPassages(stack, SIZES, PLANTED);
    console.error("Every passage is stored.");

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
