import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { createApiClient } from "@gadget/api";
import { call, commitFiles, DONE, git, until, Workbench } from "@gadget/testkit";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { purgeTombstones } from "../src/housekeeping/purge.ts";
import { addRichSession, comparable, edited, exportOf, importInto, PICTURE, pathOf, shell } from "./support/exports.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const [here, there] = await Promise.all([sharedStack(), sharedStack()]);
const connection = await openDatabaseOf(there);
const origin = await here.addProject();
const { session, attachments } = await addRichSession(here, origin);
const file = await exportOf(here.api, session);

// The same repository, at another path and one commit on.
const clone = join(there.folder, "clone");
await git(there.folder, "clone", "--quiet", origin.gitUrl, clone);
await commitFiles(clone, { "later.txt": "later" }, "Go on");
const project = await there.api.createProject({ body: { name: "Sample", gitUrl: clone } });

const filesOf = (copy, ...paths) => Promise.all(paths.map((path) => there.bench.file(copy, path)));
const allow = (copy) => there.api.updateChatSession({ id: copy._id, body: { approvals: "auto" } });

function startUpload(headers = {}) {
  const upload = request(`${there.url}/api/v1/projects/${project._id}/import`, {
    method: "POST",
    headers: { authorization: `Bearer ${there.user.token}`, ...headers },
  });
  const answer = new Promise((resolve) => {
    upload.on("response", async (response) => resolve(String(Buffer.concat(await response.toArray()))));
    upload.on("error", ({ code }) => resolve(code));
  });
  return { upload, answer };
}

test("another installation has the same transcript, history, branches and files", async () => {
  const { api, bench } = there;
  const { session: copy, warnings } = await importInto(api, project, file);
  expect(warnings).toEqual([]);
  expect(copy.provider).toBe(there.provider._id);
  // A step with its provider's own data stays that provider's, and so its reasoning is not sent to this one.
  const unsigned = (text) => comparable(text.replace(/"author":"\w+/g, '"author":"'));
  expect(unsigned(await exportOf(api, copy))).toEqual(unsigned(file));
  const bodyOf = (text) => text.slice(text.indexOf("## Turn 1")).replace(/\n\*\*Note\*\* .* imported from .*\n/, "");
  expect(bodyOf(await exportOf(api, copy, "markdown"))).toBe(bodyOf(await exportOf(here.api, session, "markdown")));
  expect(Buffer.from(await api.readAttachment({ id: copy._id, query: attachments[1] }))).toEqual(PICTURE);

  // On a drone that has never seen the repository.
  const beta = await there.startDrone("beta");
  await api.moveChatSession({ id: copy._id, body: { droneId: beta._id } });
  const [, , kept, undone] = await pathOf(api, copy);
  expect(copy.undoneTurns).toEqual([undone]);
  const names = ["kept.txt", "mine.txt", "undone.txt", "other.txt", "later.txt"];
  expect(await filesOf(copy, ...names)).toEqual(["kept", "mine", undefined, undefined, undefined]);
  expect((await api.listChanges({ id: copy._id, query: { turnId: kept } })).files).toMatchObject([
    { path: "kept.txt" },
  ]);

  await allow(copy);
  const steps = [shell("git branch --show-current; git log --format=%s"), DONE];
  const [original, imported] = [await here.bench.run(session, steps), await bench.run(copy, steps)];
  expect(imported.results[0]).toContain(`${copy.branch}\nOne\nAdd the first files\n`);
  const historyOf = ({ requests }) => requests[0].body.messages.slice(1, -1);
  expect(historyOf(imported)).toEqual(historyOf(original).map(({ reasoning_content, ...rest }) => rest));
  expect(JSON.stringify(historyOf(imported))).toMatch(/A short summary.*Kept it/);
  expect(imported.requests[0].messages.at(-1).content).toMatch(/were undone.*mine\.txt.*imported from a file/s);

  await api.redoTurn({ id: undone });
  await api.undoTurn({ id: kept });
  expect(await filesOf(copy, "kept.txt", "undone.txt")).toEqual([undefined, "undone"]);
  const other = (await api.getSessionTree({ id: copy._id })).turns.find(({ branchName }) => branchName);
  await api.switchBranch({ id: other._id });
  expect(await filesOf(copy, ...names)).toEqual(["kept", undefined, undefined, "other", undefined]);
  expect((await bench.run(copy, steps)).results[0]).toContain(`${copy.branch}\nOne\n`);
  await beta.stop();
});

test("a repository that lacks the base gets the conversation, and the files once it has it", async () => {
  const stranger = await there.addProject({ "else.txt": "else" });
  const odd = edited(file, ([record]) => {
    Object.assign(record, { baseBranch: "gone", model: { ...record.model, llm: "large" } });
  });
  const { session: copy, warnings } = await importInto(there.api, stranger, odd);
  expect(warnings.join("\n")).toMatch(
    /files were not imported.*commit \w{10}.*\n.*branch gone.*\n.*large is not.*scripted/,
  );
  await allow(copy);
  const { results, requests } = await there.bench.run(copy, [shell("ls"), DONE]);
  expect(results[0]).toMatch(/^else\.txt\n\[/);
  expect(requests[0].messages.at(-1).content).toContain("The files were not imported");

  await git(stranger.gitUrl, "fetch", "--quiet", origin.gitUrl, "main:theirs");
  const again = await importInto(there.api, stranger, file);
  expect(await filesOf(again.session, "kept.txt")).toEqual(["kept"]);
});

test("a guest imports into a project with a URL, on the shared drone that they choose", async () => {
  await git(clone, "update-server-info");
  const server = express()
    .use(express.static(join(clone, ".git")))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const guest = await there.addUser("guest@example.com");
  const gitUrl = `http://127.0.0.1:${server.address().port}/`;
  const { _id: id } = await guest.api.createProject({ body: { name: "Theirs", gitUrl } });
  const droneId = there.drone._id;
  await there.api.updateDrone({ id: droneId, body: { isShared: true } });
  expect(await failureOf(importInto(guest.api, { _id: id }, file))).toMatch(/^unavailable: None of your drones/);
  const { session: copy } = await guest.api.importChatSession({ id, query: { droneId }, bytes: Buffer.from(file) });
  expect(await new Workbench(guest.api, there.model, "").file(copy, "mine.txt")).toBe("mine");
});

test("a steering message stays part of its turn", async () => {
  const steered = await here.bench.addSession(origin, { approvals: "ask" });
  const running = await here.bench.submit(steered, [call("write", { path: "a.txt", content: "a" }), DONE]);
  const { seq } = await here.bench.event(running.id, ({ type }) => type === "approvalRequested");
  await here.api.createTurn({ id: steered._id, body: { prompt: "Be brief.", isSteering: true } });
  await here.api.answerApproval({ id: running.id, body: { requestSeq: seq, decision: "deny", reason: "Not *that*" } });
  await here.bench.finish(running);
  const { session: copy } = await importInto(there.api, project, await exportOf(here.api, steered));
  const [first, second] = await pathOf(there.api, copy);
  expect(await there.api.getTurn({ id: second })).toMatchObject({ steeredInto: first });
  expect(await there.bench.events(first)).toContainEqual(expect.objectContaining({ type: "steered", id: second }));
  expect(await exportOf(there.api, copy, "markdown")).toContain(
    "**Denied** changing `a.txt` · Not \\*that\\*\n\n**Steered**\n\n> Be brief.",
  );
});

test("another user can neither export it nor import into the project", async () => {
  const [{ api: theirs }, stranger] = [await here.addUser("other@example.com"), { serverUrl: here.url, fetch }];
  expect(await failureOf(exportOf(theirs, session))).toMatch(/^not_found/);
  expect(await failureOf(importInto(theirs, origin, file))).toMatch(/^not_found/);
  expect(await failureOf(exportOf(createApiClient(stranger), session))).toMatch(/^unauthenticated/);
});

test("too large a file is refused before it is sent, and too large an export before it starts", async () => {
  const { upload, answer } = startUpload({ "content-length": 3 * 2 ** 30 });
  upload.write("{");
  expect(await answer).toMatch(/too_large.*over 2 GB.*without its files/);
  upload.destroy();

  const { session: copy } = await importInto(there.api, project, file);
  const filename = { $gte: `session/${copy._id}/packs/`, $lt: `session/${copy._id}/packs0` };
  await connection.collection("blobs.files").updateMany({ filename }, { $set: { length: 2 ** 30 } });
  expect(await failureOf(exportOf(there.api, copy))).toMatch(/^too_large: .*withoutFiles=true/);
  expect(JSON.parse(await exportOf(there.api, copy, "json", true)).records[0].files).toBeNull();
});

test("an import that a crash cuts short never shows, and is freed", async () => {
  const before = await there.api.listChatSessions();
  const { upload, answer } = startUpload();
  upload.write(file.slice(0, -100));
  const sessions = connection.collection("chatSessions");
  const draft = await until("the draft", () =>
    sessions.findOne({ isPurgeDue: true, lastActiveAt: { $gt: new Date() } }),
  );
  const filename = { $gte: `session/${draft._id}/`, $lt: `session/${draft._id}0` };
  const blobCount = () => connection.collection("blobs.files").countDocuments({ filename });
  await until("its blobs", async () => (await blobCount()) > 3);
  await there.web.stop("SIGKILL");
  expect(await answer).toMatch(/^E/);
  await there.startWeb();
  expect(await there.api.listChatSessions()).toEqual(before);

  await sessions.updateOne({ _id: draft._id }, { $set: { lastActiveAt: new Date() } });
  await purgeTombstones(connection);
  expect(await blobCount()).toBe(0);
});

test("with the drones offline it still exports, and an import says what to start", async () => {
  await Promise.all([here.drone.stop(), there.drone.stop()]);
  expect(JSON.parse(await exportOf(here.api, session)).records[0].files.packCount).toBeGreaterThan(3);
  expect(await failureOf(importInto(there.api, project, file))).toMatch(/^unavailable: The drone “alpha” /);
});
