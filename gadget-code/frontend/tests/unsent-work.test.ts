import { createApiClient } from "@gadget/api";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FileDrafts } from "../src/files/file-drafts.ts";
import { readLayout, writeLayout } from "../src/files/layout.ts";
import { BrowserStorage } from "../src/storage/browser-storage.ts";
import { UnsentWork } from "../src/storage/unsent-work.ts";

const storage = new BrowserStorage(() => {});
const draftOf = (raw) => ({ text: { raw, encoding: "utf-8", hasBom: false }, etag: "1", isSaveWaiting: false });
const openTab = () => new FileDrafts(storage, "drafts.");

function keep(tab, raw) {
  tab.keep("a.txt", () => draftOf(raw));
  window.dispatchEvent(new Event("pagehide"));
}

beforeEach(() => {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("window", new EventTarget());
});
afterEach(() => vi.unstubAllGlobals());

test("a tab that only shows a draft neither overwrites nor removes what another tab typed since", () => {
  const [typing, showing] = [openTab(), openTab()];
  keep(typing, "one");
  expect(showing.read("a.txt")).toEqual(draftOf("one"));
  keep(typing, "one two");
  keep(showing, "one");
  expect(openTab().read("a.txt")).toEqual(draftOf("one two"));
  showing.remove("a.txt");
  expect(openTab().read("a.txt")).toEqual(draftOf("one two"));
  typing.remove("a.txt");
  expect(openTab().read("a.txt")).toBeUndefined();
});

test("a save also removes the older draft that a full storage kept", () => {
  const tab = openTab();
  keep(tab, "one");
  vi.spyOn(Object.getPrototypeOf(localStorage), "setItem").mockImplementation(() => {
    throw new Error("Full");
  });
  keep(tab, "one two");
  expect(openTab().read("a.txt")).toEqual(draftOf("one"));
  tab.remove("a.txt");
  expect(openTab().read("a.txt")).toBeUndefined();
});

test("work is forgotten only where the service says that its owner's chat session is gone", async () => {
  const [mine, theirs] = [new UnsentWork(storage, "ann"), new UnsentWork(storage, "bob")];
  const ids = ["live", "gone", "unreachable"];
  for (const id of ids) {
    for (const work of [mine, theirs]) storage.write(`${work.folderOf(id, "file")}src/a.txt`, draftOf(id));
  }
  async function fetch(url) {
    if (url.endsWith("unreachable")) throw new TypeError("Failed to fetch");
    if (url.endsWith("live")) return Response.json({});
    return Response.json({ error: { code: "not_found", message: "No such chat session." } }, { status: 404 });
  }
  await mine.forgetDeleted(createApiClient({ serverUrl: "", fetch }));
  expect(ids.map((id) => mine.count(id, "file"))).toEqual([1, 0, 1]);
  expect(ids.map((id) => theirs.count(id, "file"))).toEqual([1, 1, 1]);
});

test("open files are remembered for the 50 chat sessions last used", () => {
  const layout = { ...readLayout(storage, "ann", "0"), tabs: ["a.txt"] };
  for (const id of [...Array(50).keys(), 0, 50]) writeLayout(storage, "ann", String(id), layout);
  expect(["0", "1", "2", "50"].map((id) => readLayout(storage, "ann", id).tabs.length)).toEqual([1, 0, 1, 1]);
});
