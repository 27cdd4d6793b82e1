import assert from "node:assert/strict";
import { startStack } from "@gadget/testkit";
import { format } from "../figures.ts";
import { withDatabase } from "./database.ts";
import { HARDWARE, markdownTable } from "./growth-table.ts";
import { runQuietly } from "./run-quietly.ts";
import { tokensOf, upTo } from "./samples.ts";

const TURNS = 20;
const TOKENS_EACH = 1000;
const RATES = [20, 100];

export async function reportStorage(): Promise<string> {
  const rows: string[][] = [];
  for (const rate of RATES) rows.push([String(rate), ...(await measureStorage(rate)).map(format)]);
  const head = ["Tokens a second", "Tokens in a batch", "Bytes a token, as documents", "On disk, with indexes"];
  return (
    `${TURNS} turns at once, each of ${format(TOKENS_EACH)} tokens of four characters. ` +
    `The figures cover the turns' whole logs. ${HARDWARE}\n\n${markdownTable(head, rows)}`
  );
}

async function measureStorage(rate: number): Promise<number[]> {
  const stack = await startStack({ slots: TURNS });
  try {
    const project = await stack.addProject();
    await Promise.all(
      upTo(TURNS).map(async (seed) => {
        const say = tokensOf(TOKENS_EACH, seed);
        const { turn } = await runQuietly(stack, await stack.bench.addSession(project), [{ say, gapMs: 1000 / rate }]);
        assert.equal(turn.response, say.join(""));
      }),
    );
    const stats = await withDatabase(stack, async (database) => {
      // Until a checkpoint, the data is only in MongoDB's journal.
      await database.admin().command({ fsync: 1 });
      return database.command({ collStats: "eventBatches" });
    });
    const tokens = TURNS * TOKENS_EACH;
    return [tokens / stats.count, stats.size / tokens, stats.totalSize / tokens];
  } finally {
    await stack.close();
  }
}
