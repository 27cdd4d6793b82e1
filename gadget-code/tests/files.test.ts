import { randomBytes } from "node:crypto";
import { call, DONE } from "@gadget/testkit";
import { expect, test } from "vitest";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_UPLOAD_MB: "1" } });
const { api, bench } = stack;
const big = randomBytes(1_500_000);
const project = await stack.addProject({ "src/a.txt": "one\n", "src/b.txt": "two\n", "big “é”.html": big });

function request(session, route, path, { headers, ...init } = {}) {
  const url = `${stack.url}/api/v1/chat-sessions/${session._id}/${route}?${new URLSearchParams({ path })}`;
  return fetch(url, { ...init, headers: { authorization: `Bearer ${stack.user.token}`, ...headers } });
}

const listing = async (id, path) =>
  (await api.listFolder({ id, query: { path } })).entries.map(({ name, status }) => `${name} ${status ?? "clean"}`);

test("a person rearranges files between turns only, and the model is told of each change", async () => {
  const session = await bench.addSession(project);
  const id = session._id;
  const add = (path) =>
    request(session, "file", path, { method: "PUT", headers: { "if-none-match": "*" }, body: "new" });
  await api.createFolder({ id, body: { path: "docs" } });
  await api.moveFile({ id, body: { from: "src/a.txt", to: "docs/a.txt" } });
  await api.deleteFile({ id, query: { path: "src/b.txt" } });
  expect([(await add("c.txt")).status, (await add("docs/a.txt")).status]).toEqual([204, 412]);
  expect(await listing(id, ".")).toEqual(["docs modified", "src modified", "big “é”.html clean", "c.txt added"]);

  let release;
  const hold = new Promise((resolve) => {
    release = resolve;
  });
  const turn = await bench.submit(session, [call("write", { path: "src/d.txt", content: "One" }), { ...DONE, hold }]);
  await bench.event(turn.id, isType("toolResult"));
  await expect.poll(() => listing(id, "src")).toEqual(["d.txt added"]);
  const { files } = await api.searchFiles({ id, query: { q: "one" } });
  expect(files.map(({ path }) => path)).toEqual(["docs/a.txt", "src/d.txt"]);
  for (const change of [
    () => api.createFolder({ id, body: { path: "late" } }),
    () => api.moveFile({ id, body: { from: "c.txt", to: "late" } }),
    () => api.deleteFile({ id, query: { path: "c.txt" } }),
  ]) {
    expect(await failureOf(change())).toMatch(/^conflict: A turn is running/);
  }
  release();

  const told = JSON.stringify((await bench.finish(turn)).requests[0]);
  for (const note of [
    "folder docs was created",
    "src/a.txt was moved to docs/a.txt",
    "src/b.txt was deleted",
    "c.txt was added",
  ]) {
    expect(told).toContain(`${note} by hand.`);
  }
});

test("a file over the upload limit is described and downloaded, and never served as a page", async () => {
  const session = await bench.addSession(project);
  const query = { path: "big “é”.html" };
  expect(await api.getFileInfo({ id: session._id, query })).toMatchObject({ size: big.length, isBinary: true });
  expect(await failureOf(api.readFile({ id: session._id, query }))).toMatch(/^too_large: .* Download it instead/);
  const response = await request(session, "file-download", query.path);
  expect(response.headers.get("content-type")).toBe("application/octet-stream");
  expect(response.headers.get("content-disposition")).toMatch(/^attachment;.*%E2%80%9C%C3%A9/);
  expect(big.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  expect((await request(session, "file-download", "gone")).status).toBe(404);
});
