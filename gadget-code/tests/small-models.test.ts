import { call, DONE } from "@gadget/testkit";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { addModel } from "./support/more-models.ts";
import { createSleeper, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const [small, modest, toolless] = await Promise.all([
  addModel(stack, "Small", { window: { tokens: 8192, isReported: true } }),
  addModel(stack, "Modest", { window: { tokens: 8000, isReported: false } }),
  addModel(stack, "Toolless", { refusesTools: true, hasVision: true }),
]);
const pages = Array.from({ length: 300 }, (_, index) => `page-${index + 1} ${"lorem ipsum ".repeat(70)}`);
const project = await stack.addProject({ "book.txt": `${pages.join("\n")}\n` });
const readPage = (number) => ["read", { path: "book.txt", offset: number, limit: 1 }];
const wordsOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
const lastPageIn = (request) => Math.max(0, ...[...wordsOf(request).matchAll(/page-(\d+)/g)].map(([, n]) => Number(n)));
/** Added after a task's script, so that it gets every request for a summary. */
const summariser = (model, step = (request) => ({ say: `Read up to page-${lastPageIn(request)}.` })) =>
  model.script([step], "<conversation>");
const send = async (session, prompt) => ({
  id: (await api.createTurn({ id: session._id, body: { prompt } }))._id,
  requests: [],
});

test("the system prompt and the built-in tools take under 6 KB", async () => {
  const { requests } = await small.bench.run(await small.bench.addSession(project), [DONE]);
  const [{ messages, tools, body }] = requests;
  expect(tools).toEqual(expect.arrayContaining(["shell", "tasks", "question", "subagent"]));
  expect(Buffer.byteLength(messages[0].content + JSON.stringify(body.tools))).toBeLessThan(6000);
});

describe("compaction", () => {
  test("lets 300 steps finish in an 8k window, with no overflow, and is rare", { timeout: 270_000 }, async () => {
    const tasks = [{ text: "Read the book", status: "doing" }];
    // The model knows where it is from its context alone.
    const { prompt, requests } = small.model.script([
      (request) => {
        const page = lastPageIn(request);
        if (page === 300) return DONE;
        return {
          say: "I have read that, and go on. ".repeat(8),
          calls: [readPage(page + 1), ...(page ? [] : [["tasks", { tasks }]])],
        };
      },
    ]);
    const summaries = summariser(small.model);
    const running = await send(await small.bench.addSession(project), prompt);
    await expect.poll(() => requests.length, { timeout: 240_000 }).toBeGreaterThan(300);
    const { turn, events } = await small.bench.finish(running);

    expect([turn.stats.toolCallCount, requests.length, small.model.refusals]).toEqual([301, 301, []]);
    const compactions = events.filter(isType("compacted"));
    expect(new Set(compactions.map(({ summary }) => typeof summary))).toEqual(new Set(["string", "undefined"]));
    expect(compactions.length).toBeLessThan(60);
    for (const { tokensBefore, context } of compactions) expect(context.tokens).toBeLessThan(tokensBefore * 0.9);
    expect(summaries.requests[0].tools).toEqual([]);
    expect(requests.at(-1).messages[1].content).toContain(prompt);
    expect(wordsOf(requests.at(-1))).toContain("[doing] Read the book");
    const cacheBreaks = requests
      .slice(1)
      .filter((request, index) => !wordsOf(request).startsWith(wordsOf(requests[index])));
    expect(cacheBreaks).toHaveLength(compactions.length);
  });

  test("reduces a long history in pieces after a change to a model that hides its small window", async () => {
    const session = await bench.addSession(project);
    const reads = [1, 41, 81].map((offset) => call("read", { path: "book.txt", offset, limit: 40 }));
    await bench.run(session, [...reads, { say: "Notes on the book. ".repeat(3000) }]);
    await api.updateChatSession({
      id: session._id,
      body: { providerId: modest.providerId, selectedModel: "scripted" },
    });
    const { prompt, requests } = modest.model.script([DONE]);
    const summaries = summariser(modest.model);
    const { events } = await modest.bench.finish(await send(session, prompt));

    expect(events.find(isType("windowLearned")).tokens).toBe(8000);
    expect(summaries.requests.length).toBeGreaterThan(3);
    expect(wordsOf(summaries.requests[0])).toMatch(/User: .*Follow script </s);
    expect(wordsOf(requests[0])).toMatch(/Read up to page-81/);
    expect(wordsOf(requests[0])).toContain(prompt);
    await modest.bench.run(session, [DONE]);
    // The drone's first request, and the service's own check of what that showed.
    await expect.poll(() => modest.model.refusals).toHaveLength(2);
  });

  test("guesses the window from a refusal that does not state it", async () => {
    const session = await bench.addSession(project);
    const refusal = { status: 400, body: { error: { message: "Too long.", code: "context_length_exceeded" } } };
    const { prompt } = stack.model.script([
      call("read", { path: "book.txt" }),
      call(...readPage(1)),
      (request) => (wordsOf(request).length > 30_000 ? { fail: refusal } : DONE),
    ]);
    const { events } = await bench.finish(await send(session, prompt));
    expect(events.find(isType("windowLearned")).tokens).toBeLessThan(20_000);
    expect(events.filter(isType("compacted"))).toMatchObject([{ keptExchanges: 1 }]);
  });

  test("reports a prompt that can never fit, and the next prompt works", async () => {
    const session = await small.bench.addSession(project);
    const summaries = summariser(small.model);
    const { turn } = await small.bench.finish(await send(session, "word ".repeat(7000)), "error");
    expect([turn.error, summaries.requests]).toEqual([expect.stringMatching(/does not fit.*shorter prompt/), []]);
    await small.bench.run(session, [DONE]);
  });

  test("happens on /compact, with the person's focus, and an empty summary loses nothing", async () => {
    const session = await bench.addSession(project);
    const { events: early } = await bench.finish(await send(session, "/compact"));
    expect(early.find(isType("notice")).text).toMatch(/nothing to compact/);
    await bench.run(session, [call(...readPage(7)), DONE]);
    summariser(stack.model, { say: " " });
    expect((await bench.finish(await send(session, "/compact"), "error")).turn.error).toMatch(/empty summary/);

    const summaries = summariser(stack.model);
    await bench.finish(await send(session, "/compact page numbers"));
    expect(wordsOf(summaries.requests[0])).toMatch(/above all: page numbers$/);
    const { requests } = await bench.run(session, [DONE]);
    expect(wordsOf(requests[0])).toMatch(/Read up to page-7\./);
    expect(wordsOf(requests[0])).not.toMatch(/lorem|\/compact/);
  });

  test("is not forced by one reply with many reads", async () => {
    const calls = [1, 11, 21, 31, 41, 51].map((offset) => ["read", { path: "book.txt", offset, limit: 9 }]);
    const { events, results } = await small.bench.run(await small.bench.addSession(project), [{ calls }, DONE]);
    expect([results.length, events.filter(isType("compacted"))]).toEqual([6, []]);
  });
});

test("a model whose server refuses tools works through text", async () => {
  const session = await toolless.bench.addSession(project);
  await toolless.bench.run(session, [call("write", { path: "a.txt", content: "hi\n" }), DONE]);
  expect(await bench.file(session, "a.txt")).toBe("hi\n");
  await expect.poll(() => toolless.model.refusals).toHaveLength(2);
});

test("the fallback model takes over a turn whose model has no credit, and only that turn", async () => {
  const session = await bench.addSession(project, { fallback: { provider: small.providerId, llm: "scripted" } });
  const first = stack.model.script([{ think: "Mine.", calls: [readPage(1)] }, { fail: { status: 402 } }], "Fall back.");
  const second = small.model.script([DONE], "Fall back.");
  const { events, turn } = await bench.finish(await send(session, first.prompt));
  expect([first.requests.length, second.requests.length, turn.response]).toEqual([2, 1, "Done."]);
  expect(events.find(isType("fallbackStarted")).reason).toMatch(/no credit/);
  expect(JSON.stringify(second.requests[0].body)).toMatch(/^(?!.*Mine\.).*page-1/);
  expect((await bench.run(session, [DONE])).requests).toHaveLength(1);
});

test("a turn with an image waits for a service that is away", async () => {
  const session = await toolless.bench.addSession(project);
  const bytes = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
  const image = await api.uploadAttachment({ id: session._id, query: { name: "a.png" }, bytes });
  const sleeper = createSleeper();
  const { prompt, requests } = toolless.model.script([call("shell", { command: sleeper.command }), DONE]);
  const { _id: id } = await api.createTurn({ id: session._id, body: { prompt, attachments: [image] } });
  await expect.poll(sleeper.isRunning).toBe(true);
  await stack.web.stop("SIGKILL");
  process.kill(Number((await execa("pgrep", ["-xf", sleeper.command])).stdout));
  await stack.startWeb();
  await toolless.bench.finish({ id, requests });
  expect(requests.at(-1).images).toHaveLength(1);
});
