import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import type { IChatSession, IProject } from "@gadget/api";
import { call, type Stack, startStack } from "@gadget/testkit";
import { expect, type Page } from "@playwright/test";
import { NEXT_PAINT, timeColdLoad, withPage } from "../browser.ts";
import { median } from "../figures.ts";
import { addressOf, piecesOf, section } from "./chat-page.ts";
import { withDatabase } from "./database.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { runQuietly } from "./run-quietly.ts";
import { upTo } from "./samples.ts";

const TURNS = 200;
const OPENINGS = 7;
const LAST_WORDS = "That was the newest answer.";
const TYPED = "Then round the tax in the same way, and say which callers of the cart would have to change for it.";
const KEY_GAP_MS = 40;

interface ILongSession {
  session: IChatSession;
  turns: number;
}

export async function measureLongSession(): Promise<IGrowthRow[]> {
  const stack = await startStack();
  try {
    const project = await stack.addProject();
    const [usual, tenfold] = [await seed(stack, project, TURNS), await seed(stack, project, 10 * TURNS)];
    const open = ({ session }: ILongSession): Promise<number> => timeColdLoad(addressOf(stack, session), LAST_WORDS);
    // In turns, so that a machine whose speed drifts treats both alike.
    const openings: [number, number][] = [];
    for (const _ of upTo(OPENINGS)) openings.push([await open(usual), await open(tenfold)]);
    return [
      {
        name: "Cold load, to the transcript",
        unit: "ms",
        usual: median(openings.map(([time]) => time)),
        tenfold: median(openings.map(([, time]) => time)),
      },
      {
        name: "Keystroke to paint while an answer streams, p95",
        unit: "ms",
        usual: await timeTyping(stack, usual.session, 1),
        tenfold: await timeTyping(stack, tenfold.session, 1),
      },
      {
        name: "The same, after scrolling back through a tenth of the turns",
        unit: "ms",
        usual: await timeTyping(stack, usual.session, usual.turns / 10),
        tenfold: await timeTyping(stack, tenfold.session, tenfold.turns / 10),
      },
    ];
  } finally {
    await stack.close();
  }
}

/** The first and the last turn really run. Those between are copies of the first one's stored documents. */
async function seed(stack: Stack, project: IProject, turns: number): Promise<ILongSession> {
  const session = await stack.bench.addSession(project);
  const first = await runQuietly(stack, session, [call("read", { path: "README.md" }), { say: section(1) }]);
  await withDatabase(stack, async (database) => {
    const heads = database.collection<{ _id: string }>("turns");
    const logs = database.collection("eventBatches");
    const head = await heads.findOne({ _id: first.id });
    const batches = await logs.find({ turn: first.id }, { projection: { _id: false } }).toArray();
    const ids = upTo(turns - 2).map(() => randomBytes(12).toString("hex"));
    await heads.insertMany(
      ids.map((_id, index) => ({
        ...head,
        _id,
        clientId: _id,
        parent: ids[index - 1] ?? first.id,
        position: index + 2,
      })),
    );
    await logs.insertMany(ids.flatMap((turn) => batches.map((batch) => ({ ...batch, turn }))));
    await database
      .collection<{ _id: string }>("chatSessions")
      .updateOne({ _id: session._id }, { $set: { "stats.turnCount": turns - 1, "stats.throughPosition": turns - 1 } });
  });
  const last = await runQuietly(stack, session, [{ say: section(2) + LAST_WORDS }]);
  assert.equal(last.turn.position, turns);
  return { session, turns };
}

function timeTyping(stack: Stack, session: IChatSession, turnsOnPage: number): Promise<number> {
  const { url, headers } = addressOf(stack, session);
  return withPage(headers, async (page) => {
    await page.goto(url);
    await scrollBack(page, turnsOnPage);
    const turn = await stack.bench.submit(session, [{ say: piecesOf(20_000, section), gapMs: 5 }]);
    const answer = page.locator(`[data-turn="${turn.id}"] pre`);
    await answer.first().waitFor();
    await page.evaluate(`window.delays = [];
      addEventListener("keydown", ({ timeStamp }) => delays.push((${NEXT_PAINT})().then((at) => at - timeStamp)), true)`);
    const blocksBefore = await answer.count();
    await page.keyboard.type(TYPED, { delay: KEY_GAP_MS });
    const delays = await page.evaluate<number[]>("Promise.all(delays)");

    assert.equal(delays.length, TYPED.length);
    assert((await answer.count()) > blocksBefore, "The answer did not grow during the typing.");
    await expect(page.locator("textarea")).toHaveValue(TYPED);
    await stack.api.stopTurn({ id: turn.id });
    // Had it finished instead, some keys would have met an idle page.
    await stack.bench.finish(turn, "stopped");
    return Number(delays.sort((a, b) => a - b)[Math.ceil(0.95 * delays.length) - 1]);
  });
}

/** Until the page holds this many turns, and then to the newest again. */
async function scrollBack(page: Page, count: number): Promise<void> {
  const [transcript, turns] = [page.locator("[role=log]"), page.locator("article")];
  await expect(page.locator("footer")).toContainText("Connected");
  for (let shown = await turns.count(); shown < count; shown = await turns.count()) {
    await transcript.evaluate((log) => log.scrollTo(0, 0));
    await turns.nth(shown).waitFor({ state: "attached" });
  }
  await transcript.evaluate((log) => log.scrollTo(0, log.scrollHeight));
}
