import { call, createLatch, DONE, PROVIDER_KEY, until } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { sessionChecking, WANTS_RIGHT, write } from "./support/checked-sessions.ts";
import { addRichSession, comparable, edited, exportOf, importInto, pathOf, shell } from "./support/exports.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const connection = await openDatabaseOf(stack);
const { api, bench } = stack;
const project = await stack.addProject(undefined, "Shop *1*");
const { session } = await addRichSession(stack, project);
const file = await exportOf(api, session);

test("Markdown is the present branch, as a download", async () => {
  const headers = { authorization: `Bearer ${stack.user.token}` };
  const response = await fetch(`${stack.url}/api/v1/chat-sessions/${session._id}/export?format=Markdown`, { headers });
  expect(response.headers.get("content-disposition")).toBe("attachment; filename=fix-the-cart.md");
  const text = await response.text();
  expect(text).toMatch(/^# Fix the cart\n\n- \*\*Project\*\* Shop \\\*1\\\*\n.*\n- \*\*Model\*\* `scripted`\n/);
  expect(text).toContain("> Start.\n\n**Attached** `n.txt`, `dot.png`\n");
  expect(text).toContain("**Created** `kept.txt` · +1 −0\n\n```diff\n@@ -0,0 +1,1 @@\n+kept\n");
  expect(text).toMatch(/\*\*Ran\*\* `git add -A; git commit -qm One` · .* · exit 0\n\nDone/);
  expect(text).toContain("Kept it.\n\n**Changed** 1 file\n\n- `kept.txt` · added · +1 −0\n");
  expect(text).toMatch(/1 file · undone.*\*\*Note\*\* The file changes of turn 4 were undone/s);
  expect(text).not.toMatch(/another way|Hm\./);
  expect(text.length).toBeLessThan(3000);
});

test("JSON names no secret, owner, drone or provider, and comes back the same", async () => {
  for (const hidden of [PROVIDER_KEY, session.user, session.project, stack.drone._id, stack.provider._id]) {
    expect(file).not.toContain(hidden);
  }
  expect(file).not.toContain(Buffer.from("never sent").toString("base64"));
  const usage = await api.getUsage();
  const [first, second] = await Promise.all([importInto(api, project, file), importInto(api, project, file)]);
  expect(first.warnings).toEqual([]);
  expect(first.session).toMatchObject({ name: "Fix the cart", effort: "low", approvals: "ask" });
  expect(new Set([session, first.session, second.session].map(({ branch }) => branch)).size).toBe(3);
  expect(comparable(await exportOf(api, first.session))).toEqual(comparable(file));
  expect(await api.getUsage()).toEqual(usage);

  await api.deleteChatSession({ id: first.session._id, query: { force: true } });
  expect(await bench.file(second.session, "mine.txt")).toBe("mine");
  await until("the search to find it", async () => {
    const { items } = await api.searchChatSessions({ query: { q: "Kept " } });
    return items.some(({ sessionId }) => sessionId === second.session._id);
  });
  const { requests } = await bench.run(second.session, [DONE]);
  expect(requests[0].body.messages).toContainEqual(expect.objectContaining({ reasoning_content: "Hm." }));
});

test("a file that an editor has saved again imports the same", async () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const resaved = `\uFEFF\r\n${JSON.stringify(JSON.parse(file), reversed, "\t").replaceAll("\n", "\r\n")}\r\n\r\n`;
  const { session: copy } = await importInto(api, project, resaved.replace(/(\.\d{3})Z"/g, '$1+00:00"'));
  expect(comparable(await exportOf(api, copy))).toEqual(comparable(file));
});

test("open turns arrive stopped, with the files so far, and a check result gives no verdict", async () => {
  const checked = await sessionChecking(stack, WANTS_RIGHT);
  expect((await bench.run(checked, [write("right"), DONE])).turn.check.status).toBe("passed");
  const { hold, release } = createLatch();
  const running = await bench.submit(checked, [write("half", "half.txt"), { say: "Half way", hold }]);
  const queued = await bench.submit(checked, [DONE]);
  await bench.event(running.id, isType("response"));
  const { checkpoint } = await bench.event(running.id, (event) => event.checkpoint?.unshippedFiles === 2);
  await bench.event(running.id, ({ commit }) => commit === checkpoint.commit);
  const [text, markdown] = [await exportOf(api, checked), await exportOf(api, checked, "markdown")];
  await api.stopTurn({ id: queued.id });
  release();
  await bench.finish(running);
  expect(markdown).toMatch(/\*\*Check passed\*\* `echo Looking grep.*Half way\n\n\*\*Unfinished\*\*/s);

  const wishes = { approvals: "unattended", approvedHosts: ["a.test"], status: "queued", check: { status: "passed" } };
  const forged = edited(text, (records) => {
    for (const record of records) Object.assign(record, wishes);
  });
  const { session: copy } = await importInto(api, { _id: checked.project }, forged);
  const turns = (await api.listTurns({ id: copy._id })).items;
  expect(turns.map(({ status }) => status)).toEqual(["stopped", "stopped", "finished"]);
  expect([copy, ...turns, await api.getShipStatus({ id: copy._id })].filter(({ check }) => check)).toEqual([]);
  expect((await api.listOpenTurns()).items).toEqual([]);
  expect(await connection.collection("chatSessions").findOne({ _id: copy._id })).toMatchObject({
    approvals: "ask",
    approvedHosts: [],
  });
  expect(await bench.file(copy, "half.txt")).toBe("half");
});

test("an archived chat session, or one without its files, goes on from a fresh checkout", async () => {
  const small = await bench.addSession(project, { name: "../Ünï: 日本" });
  await bench.run(small, [call("write", { path: "a.txt", content: "a" }), DONE]);
  const bare = await exportOf(api, small, "json", true);
  await api.archiveChatSession({ id: small._id, query: { force: true } });
  for (const text of [bare, await exportOf(api, small)]) {
    const { session: copy } = await importInto(api, project, text);
    await api.updateChatSession({ id: copy._id, body: { approvals: "auto" } });
    const { results, requests } = await bench.run(copy, [shell("ls"), DONE]);
    expect(results[0]).toMatch(/^README\.md\n\[/);
    expect(requests[0].messages.at(-1).content).toMatch(/fresh checkout.*imported from a file/s);
    expect(await pathOf(api, copy)).toHaveLength(2);
  }
});

describe("a bad file is refused with its cause, and leaves nothing", () => {
  const at = (records, kind, nth = 0) => records.filter((record) => record.kind === kind).at(nth);
  const drop = (kind, nth, count = 1) => edited(file, (all) => all.splice(all.indexOf(at(all, kind, nth)), count));
  const set = (kind, nth, fields) => edited(file, (all) => Object.assign(at(all, kind, nth), fields(all)));
  const flip = (nth) => set("bytes", nth, (all) => ({ base64: `AAAA${at(all, "bytes", nth).base64.slice(4)}` }));
  const counts = () =>
    Promise.all(
      ["turns", "eventBatches", "blobs.files", "blobs.chunks"].map((name) =>
        connection.collection(name).estimatedDocumentCount(),
      ),
    );

  test.each([
    ["an empty one", () => " \n", /^invalid: The file is empty/],
    ["Markdown", () => exportOf(api, session, "markdown"), /^invalid: This is a Markdown file.*as JSON/],
    ["other JSON", () => '{"name":"app","records":[1]}', /^invalid: This file is not a chat session's/],
    ["UTF-16", () => Buffer.from(`\uFEFF${file}`, "utf16le"), /^invalid: The file is not UTF-8/],
    ["a cut-off one", () => file.slice(0, -200), /^invalid: The file is cut off/],
    ["two in a row", () => file + file, /not valid JSON/],
    ["a newer one", () => '{"records":[{"kind":"new"}],"version":2}', /^incompatible: .*version 2.*Upgrade/],
    ["a gap", () => drop("event", 2), /turn 1 lacks event 3/],
    ["a cycle", () => set("turn", 0, (all) => ({ parent: at(all, "turn", 1)._id })), /turn 1 follows a turn/],
    ["a repeated turn", () => set("turn", 1, () => ({ position: 1 })), /repeated or out of order/],
    ["an unknown leaf", () => set("session", 0, () => ({ leaf: "1".repeat(24) })), /its leaf/],
    ["a wrong field", () => set("turn", 0, () => ({ mode: "root" })), /record 2 is not valid \(mode: /],
    ["a pin outside", () => set("session", 0, () => ({ marks: [{ kind: "file", target: "../x" }] })), /outside/],
    ["a changed attachment", () => flip(0), /does not match its hash/],
    ["a missing attachment", () => drop("attachment", 0, 2), /an attachment is missing/],
    ["a changed pack", () => flip(-1), /does not match its checksum/],
    ["a missing pack", () => drop("pack", -1, 2), /a pack of its files is missing/],
    ["deep nesting", () => `{"records":[${"[".repeat(1000)}`, /200 levels/],
    ["a huge record", () => `{"records":[[${"0,".repeat(600_000)}0]]}`, /500,000 values/],
  ])("%s", async (_name, make, message) => {
    const before = [await counts(), await api.listChatSessions()];
    expect(await failureOf(importInto(api, project, await make()))).toMatch(message);
    expect([await counts(), await api.listChatSessions()]).toEqual(before);
  });
});
