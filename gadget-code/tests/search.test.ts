import { call } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { removeLateWrites } from "../src/housekeeping/late-writes.ts";
import { projectModel } from "../src/projects/project-model.ts";
import { passageModel } from "../src/search/passage-model.ts";
import { Passages } from "../src/search/passages.ts";
import { many, passageBench } from "./support/passages.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const [passages, stored] = [new Passages(connection), passageModel(connection)];
const project = await stack.addProject();
const { user: owner } = await projectModel(connection).findById(project._id).lean();

const search = async (q, fields = {}, client = api) =>
  (await client.searchChatSessions({ query: { q, ...fields } })).items;
const sessionsWith = async (q) => (await search(q)).map(({ sessionId }) => sessionId);

describe("passages", () => {
  test("are found however the words are written, and a query has no operators", async () => {
    const { put, find } = passageBench(passages);
    await put({
      camel: "export function parseCartTotal() {}",
      snake: "MAX_RETRY_COUNT = 3",
      path: "see src/billing/invoice.ts",
      accents: "Le re\u0301sume\u0301 de la Straße, ŁÓDŹ",
      chinese: "我们修复了缓存失效的问题",
      japanese: "データベースの接続を閉じる",
      plain: "The queues were draining on github",
    });
    const expected = {
      camel: ["parseCartTotal", "PARSECARTTOTAL", "cart total", "cart_total", "-cart", '"cart', 'cart" -"total\\'],
      snake: ["maxRetryCount", "retries", "max_retry_count"],
      path: ["src/billing/invoice.ts", "invoice"],
      accents: ["resume", "RÉSUMÉ", "strasse", "lodz"],
      chinese: ["问题", "缓存"],
      japanese: ["接続", "データベース", "ﾃﾞｰﾀﾍﾞｰｽ"],
      plain: ["queue drained", "GitHub", "were the", "what is the queue"],
    };
    for (const [source, queries] of Object.entries(expected)) {
      for (const query of queries) expect(await find(query), query).toEqual([source]);
    }
    for (const query of ["", " ", '"', "-", ".*", "$where", "\0", "the xyzzy", "parseOrderTotal", "invo"]) {
      expect(await find(query), query).toEqual([]);
    }
  });

  test("match a word's start only while it is being typed", async () => {
    const { put, find } = passageBench(passages);
    await put({ whole: "running the configuration", other: "running the conference" });
    const typed = (text) => find(text, { isBeingTyped: true });
    for (const text of ["confi", "configurat"]) expect(await typed(text)).toEqual(["whole"]);
    expect(await typed("runni")).toHaveLength(2);
    expect((await typed("run confe"))[0]).toBe("other");
    expect(await typed("confi ")).toEqual([]);
  });

  test("with all the words lead, and no filter is starved, among many with one", async () => {
    const { put, find } = passageBench(passages);
    await put({ red: many(210, (n) => `red red ${n}`), blue: many(210, (n) => `blue blue ${n}`) }, { session: "s" });
    await put({ both: `red ${"filler ".repeat(100)} blue` }, { project: null });
    expect((await find("blue red"))[0]).toBe("both");
    for (const filter of [{ projects: [null] }, { exceptSession: "s" }, { sources: ["both"] }]) {
      expect(await find("red", filter)).toEqual(["both"]);
    }
    expect(await find("red", { kinds: ["fact", "file"] })).toEqual([]);
    expect(await passageBench(passages).find("red")).toEqual([]);
  });

  test("are stored once when put at once, are replaced, and go when their owner has", async () => {
    const { user, sourceOf, put, find } = passageBench(passages);
    await Promise.all([1, 2, 3].map(() => put({ a: ["same", "same", "old"] })));
    expect(await stored.countDocuments({ user })).toBe(3);
    await passages.put([{ ...sourceOf("a"), passages: [{ text: "same", line: 7, endLine: 8 }] }]);
    expect(await stored.find({ user }).lean()).toMatchObject([{ text: "same", line: 7, endLine: 8 }]);
    await put({ b: "same" });
    await passages.remove([sourceOf("a")]);
    expect(await find("same")).toEqual(["b"]);

    const own = { ...sourceOf("c", { user: owner, kind: "fact" }), passages: [{ text: "mine" }] };
    await passages.put([own, { ...own, project: null }, { ...own, project: project._id }]);
    await removeLateWrites(connection);
    expect(await stored.countDocuments({ user })).toBe(0);
    expect(await stored.countDocuments({ user: owner, kind: "fact" })).toBe(2);
  });
});

describe("GET /search", () => {
  test("finds a turn at once by its prompt, answer and files, for its owner alone", async () => {
    const session = await bench.addSession(project, { name: "Café menus" });
    const { id, turn } = await bench.run(session, [
      { think: "Pondering.", ...call("write", { path: "src/pantry-shelf.ts", content: "unsearched" }) },
      { say: ["The <b>marma", "lade</b> cache\nis stale."] },
    ]);
    const [hit, ...others] = await search("stale marmal");
    expect([hit, others]).toMatchObject([
      { sessionId: session._id, projectId: project._id, turnId: id, name: "Café menus", time: turn.createdAt },
      [],
    ]);
    expect(hit.snippet).toContain("<b>marmalade</b> cache is stale.");
    expect(hit.highlights.map(({ from, to }) => hit.snippet.slice(from, to))).toEqual(["marmalade", "stale"]);
    for (const q of ["follow script", "pantry-shelf.ts"]) expect(await sessionsWith(q)).toEqual([session._id]);
    for (const q of ["pondering", "unsearched", ""]) expect(await search(q)).toEqual([]);
    expect(await search("cafe me")).toMatchObject([{ sessionId: session._id, turnId: null, snippet: "" }]);
    expect(await search("marmalade", { projectId: session._id })).toEqual([]);
    const other = await stack.addUser("other@example.com");
    for (const q of ["marmalade", "cafe me"]) expect(await search(q, {}, other.api)).toEqual([]);
    expect(await failureOf(search("a".repeat(1001)))).toMatch(/^invalid: .*at most 1,000 characters/);
  });

  test("finds a forked turn once, in an archive too, and never in what was deleted", async () => {
    const session = await bench.addSession(project);
    const { id } = await bench.run(session, [{ say: "Quince jelly." }]);
    const fork = await api.forkChatSession({ id, body: {} });
    expect(await sessionsWith("quince")).toEqual([session._id]);
    await api.deleteChatSession({ id: session._id, query: { force: true } });
    expect(await stored.countDocuments({ session: session._id })).toBe(0);

    const late = { user: owner, project: project._id, kind: "turn", source: id, session: session._id };
    await passages.put([{ ...late, passages: [{ text: "Quince jelly." }] }]);
    await api.archiveChatSession({ id: fork._id, query: { force: true } });
    expect(await search("quince")).toMatchObject([{ sessionId: fork._id, isArchived: true }]);
    await api.deleteProject({ id: project._id, query: { force: true } });
    expect(await stored.countDocuments({ project: project._id })).toBe(0);
  });
});

test("the newest turn is found at once, however many older ones wait to be indexed", async () => {
  const session = await bench.addSession(await stack.addProject());
  const turns = connection.collection("turns");
  const turn = await turns.findOne({ _id: (await bench.run(session, [{ say: "First." }])).id });
  const older = Array.from({ length: 60 }, (_, position) => {
    const _id = String(position).padStart(24, "0");
    return { ...turn, _id, clientId: _id, position, session: "0".repeat(24), createdAt: new Date(0), isIndexDue: true };
  });
  await turns.insertMany(older);
  await bench.run(session, [{ say: "A medlar." }]);
  expect(await sessionsWith("medlar")).toEqual([session._id]);
});
