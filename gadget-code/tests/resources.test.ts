import { API_PREFIX, LIMITS } from "@gadget/api";
import { call, DONE } from "@gadget/testkit";
import { expect, test } from "vitest";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const database = await openDatabaseOf(stack);
const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const project = await stack.addProject({
  "AGENTS.md": "Use tabs.",
  "src/AGENTS.md": "No default exports.",
  "src/cart.ts": "export const cart = [];",
  "notes.md": "The sum is wrong.",
  ".claude/commands/fix.md": "Mend what $ARGUMENTS describes.",
  ".claude/skills/pdf/SKILL.md": "---\ndescription: Fills in forms\n---\nUse pdftk.",
  ".claude/skills/broken/SKILL.md": "---\nname: broken",
});

const upload = ({ _id }, name, bytes) => api.uploadAttachment({ id: _id, query: { name }, bytes: Buffer.from(bytes) });
const noticesOf = ({ events }) => events.filter(isType("notice")).map(({ text }) => text);

/** The script is found by `words`, which the model must receive. */
async function run(session, body, words, steps) {
  const { requests } = stack.model.script(steps, words);
  return bench.finish({ id: (await api.createTurn({ id: session._id, body }))._id, requests });
}

test("a first prompt is completed, filled in and sent with the repository's instructions", async () => {
  const session = await bench.addSession(project);
  const id = session._id;
  expect((await api.findFiles({ id, query: { q: "crt" } })).items[0]).toBe("src/cart.ts");
  const { items, problems } = await api.listResources({ id });
  expect(items.map(({ name }) => name)).toEqual(["AGENTS.md", "src/AGENTS.md", "fix", "pdf"]);

  const attachments = [await upload(session, "data.bin", "\0payload"), await upload(session, "shot.png", PNG)];
  const inspect = ({ messages }) => {
    const [, path] = /name="data.bin" path="(.*)"/.exec(messages[1].content);
    return call("shell", { command: `tail -c 7 ${path}; git status --short --branch; git branch` });
  };
  const read = call("read", { path: "src/cart.ts" });
  const first = await run(session, { prompt: "/fix @notes.md", attachments }, "Mend what", [inspect, read, read, DONE]);
  const [system, prompt] = first.requests[0].messages;
  expect(system.content).toMatch(/Use tabs\..*pdf.*Fills in forms/s);
  expect(prompt.content).toMatch(/^Mend what @notes.md describes\..*The sum is wrong/s);
  const { branch } = await api.getChatSession({ id });
  expect(branch).toContain("fix-notes");
  expect(first.results[0]).toContain(`payload## ${branch}\n* ${branch}`);
  expect(first.results[0]).not.toContain("gadget/session");
  expect(first.results.map((result) => result.includes("No default exports."))).toEqual([false, true, false]);
  expect(noticesOf(first)).toEqual([...problems, expect.stringMatching(/shot.png.*no vision/)]);

  const second = await bench.run(session, [read, DONE]);
  expect(second.requests[0].messages[0]).toEqual(system);
  expect([second.results[0].includes("No default exports."), noticesOf(second)]).toEqual([false, []]);

  await api.updateProject({ id: project._id, body: { disabledResources: ["skill:pdf"] } });
  expect((await bench.run(session, [DONE])).requests[0].messages[0].content).not.toContain("pdf");
  expect((await api.listResources({ id })).items).toEqual(items);
});

test("an attachment is what its bytes say, is served inert, and lasts as long as its chat session", async () => {
  const [session, other] = [await bench.addSession(project), await bench.addSession(project)];
  const id = session._id;
  const image = await upload(session, "picture.txt", PNG);
  const page = await upload(session, "page.png", '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>');
  expect(await upload(session, "picture.txt", PNG)).toEqual(image);
  const headersOf = async ({ hash }) => {
    const headers = { authorization: `Bearer ${stack.user.token}` };
    const response = await fetch(`${stack.url}${API_PREFIX}/chat-sessions/${id}/attachment?hash=${hash}`, { headers });
    return ["content-type", "content-disposition", "x-content-type-options"].map((name) => response.headers.get(name));
  };
  expect(await headersOf(image)).toEqual(["image/png", "inline", "nosniff"]);
  expect(await headersOf(page)).toEqual(["application/octet-stream", "attachment", "nosniff"]);
  const tooLarge = upload(session, "big.zip", Buffer.alloc(LIMITS.attachmentBytes + 1));
  expect(await failureOf(tooLarge)).toMatch(/^too_large: big.zip is over 20 MB/);

  const body = { prompt: "Look at this.", attachments: [{ ...page, size: 1, imageType: "image/png" }] };
  expect(await failureOf(api.createTurn({ id: other._id, body }))).toMatch(/^invalid: page.png was not uploaded/);
  expect((await run(session, body, body.prompt, [DONE])).turn.attachments).toEqual([page]);

  const stored = () => database.collection("blobs.files").countDocuments({ filename: new RegExp(`${id}/attachments`) });
  await api.archiveChatSession({ id, query: { force: "true" } });
  expect(Buffer.from(await api.readAttachment({ id, query: { hash: image.hash } }))).toEqual(PNG);
  expect(await stored()).toBe(2);
  await api.deleteChatSession({ id, query: { force: "true" } });
  expect(await stored()).toBe(0);
});

test("completion says so when the drone is offline", async () => {
  const session = await bench.addSession(project);
  await stack.drone.stop();
  expect(await failureOf(api.findFiles({ id: session._id }))).toMatch(/^unavailable: .*(offline|is online)/);
});
