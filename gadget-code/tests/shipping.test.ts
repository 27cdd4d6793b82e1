import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, commitFiles, DONE, git } from "@gadget/testkit";
import { expect, test } from "vitest";
import { messageIn, plainMessageOf } from "../src/shipping/commit-message.ts";
import { failureOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench, model } = stack;

test("a chat session on another drone commits, updates and pushes to a local path, and is then shipped", async () => {
  const project = await stack.addProject({ "cart.txt": "old\n" });
  const repository = project.gitUrl;
  const beta = await stack.startDrone("beta");
  const session = await bench.addSession(project, { droneId: beta._id, name: "Cart" });
  const id = session._id;
  const unshipped = async () => (await api.getChatSession({ id })).unshippedFiles;
  const commit = (message) => api.commitChanges({ id, body: { message } });

  let release;
  const hold = new Promise((resolve) => {
    release = resolve;
  });
  const { prompt } = model.script(
    [call("write", { path: "cart.txt", content: "ours\n" }), { ...DONE, hold }],
    "fix it.",
  );
  const turn = await api.createTurn({ id, body: { prompt } });
  expect(await failureOf(commit("Early"))).toMatch(/^conflict: A turn is running/);
  release();
  await bench.finish({ id: turn._id, requests: [] });

  expect(await api.getShipStatus({ id })).toMatchObject({ commitMessage: "Fix it", pushed: null });
  expect(await api.draftCommitMessage({ id })).toEqual({ message: null });
  model.script([{ say: "Make the cart ours" }], "+ours");
  expect(await api.draftCommitMessage({ id })).toEqual({ message: "Make the cart ours" });
  expect(await failureOf(commit(" \n"))).toMatch(/^invalid: message: must not be empty/);
  await commit("Make the cart ours");

  await commitFiles(repository, { "cart.txt": "theirs\n", "other.txt": "other\n" }, "Theirs");
  expect((await api.fetchBranch({ id, body: {} })).commits).toMatchObject({ total: 1, items: [{ subject: "Theirs" }] });
  expect(await api.mergeBranch({ id, body: {} })).toEqual({ outcome: "conflicts" });
  expect(await failureOf(commit("Merge"))).toMatch(/markers remain in cart.txt/);
  const { requests } = await bench.run(session, [
    call("read", { path: "cart.txt" }),
    call("write", { path: "cart.txt", content: "both\n" }),
    DONE,
  ]);
  expect(JSON.stringify(requests[0].messages)).toContain("has conflicts");
  await commit("Merge");
  expect(await unshipped()).toBe(1);
  expect(await failureOf(api.archiveChatSession({ id }))).toMatch(/^unshipped_work/);

  expect(await failureOf(api.pushBranch({ id, body: { branch: "main" } }))).toMatch(/^push_to_base/);
  const pushed = await api.pushBranch({ id, body: { branch: " cart " } });
  expect(await git(repository, "log", "-1", "--format=%H %ae", "cart")).toBe(`${pushed.commit} ${stack.user.email}`);
  expect(await git(repository, "rev-parse", "cart^2")).toBe(await git(repository, "rev-parse", "main"));
  expect(await api.getShipStatus({ id })).toMatchObject({ pushed, unpushedCommits: 0, forges: [] });
  expect(await unshipped()).toBe(0);

  // Over the size of a socket message, and of a stream's window.
  const bytes = randomBytes(1_500_000);
  await api.writeFile({ id, query: { path: "large.bin" }, bytes });
  expect(await unshipped()).toBe(1);
  const patch = join(repository, ".git", "work.patch");
  await writeFile(patch, await api.downloadPatch({ id }));
  await git(repository, "apply", patch);
  expect((await readFile(join(repository, "large.bin"))).equals(bytes)).toBe(true);

  await api.updateProject({ id: project._id, body: { gitUrl: "" } });
  expect((await api.getShipStatus({ id })).pushed).toBeNull();
  expect(await failureOf(api.pushBranch({ id, body: { branch: "cart" } }))).toMatch(/has no repository/);
});

test("a message is made from the prompts, or else from the files", () => {
  const statusOf = (...paths) => ({
    uncommitted: { items: paths.map((path) => ({ path, status: "added" })), total: paths.length },
  });
  expect(plainMessageOf(statusOf("a"), "work", ["add a cart.\r\nIn red.", "iOS too", "iOS too"])).toBe(
    "Add a cart\n\n- iOS too",
  );
  expect(plainMessageOf(statusOf("src/a", "b", "c", "d"), "work", [])).toBe("Add a, b, c and 1 more");
});

test.for([
  ["Here it is:\n```text\nAdd a cart\n\nIn red.\n```", "Add a cart\n\nIn red."],
  ['"Add a cart"\r\nIn red.', "Add a cart\n\nIn red."],
  ["Here is a commit message:\n\nAdd a cart", null],
])("the reply %j gives the message %j", ([reply, message]) => {
  expect(messageIn(reply)).toBe(message);
});
