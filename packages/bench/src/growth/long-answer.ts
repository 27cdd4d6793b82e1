import assert from "node:assert/strict";
import { type Stack, startStack } from "@gadget/testkit";
import { expect } from "@playwright/test";
import { withPage } from "../browser.ts";
import { addressOf, codeLine, listItem, piecesOf, section } from "./chat-page.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { runQuietly } from "./run-quietly.ts";

const PIECES = 500;
const SHAPES: Record<string, (index: number) => string> = {
  "prose, lists and code": section,
  "one code block": (index) => (index === 0 ? "```ts\n" : codeLine(index)),
  "one list": listItem,
};

export async function measureLongAnswer(): Promise<IGrowthRow[]> {
  const stack = await startStack();
  try {
    const rows: IGrowthRow[] = [];
    for (const [shape, partOf] of Object.entries(SHAPES)) {
      const name = `The page's work for each piece of ${shape}`;
      rows.push({ name, ...(await timePieces(stack, partOf)) });
    }
    return rows;
  } finally {
    await stack.close();
  }
}

/** The processor time of the page's main thread, which includes layout and painting. */
async function timePieces(stack: Stack, partOf: (index: number) => string): Promise<Omit<IGrowthRow, "name">> {
  const session = await stack.bench.addSession(await stack.addProject());
  const { url, headers } = addressOf(stack, session);
  return withPage(headers, async (page) => {
    await page.goto(url);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    async function busyMicroseconds(): Promise<number> {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1e6 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
    }
    async function timeAnswer(count: number): Promise<number> {
      const before = await busyMicroseconds();
      const { id } = await runQuietly(stack, session, [{ say: [...piecesOf(count, partOf), "\nThe end."], gapMs: 1 }]);
      await expect(page.locator(`[data-turn="${id}"]`)).toContainText("The end.");
      const spent = (await busyMicroseconds()) - before;
      assert(spent > 0);
      return spent / count;
    }
    // Otherwise the first answer would pay for the compiler's warming up, and flatter the second.
    await timeAnswer(PIECES);
    return { unit: "µs", usual: await timeAnswer(PIECES), tenfold: await timeAnswer(10 * PIECES) };
  });
}
