import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createApiClient, dayOf, firstOfMonth, modelKey } from "@gadget/api";
import { call, createLatch, DONE, PASSWORD, until } from "@gadget/testkit";
import { parse } from "csv-parse/sync";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { playDrone } from "./support/played-drone.ts";
import { servicesOf } from "./support/services.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";
import { payerFor, reportedIn, tokensIn, usedBy } from "./support/usage.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const { accounts, providers, ledger, audit, connection } = await servicesOf(stack.env, await openDatabaseOf(stack));
const owner = await accounts.findByEmail(stack.user.email);
const addProvider = (name, apiType, baseUrl) => providers.add({ name, apiType, baseUrl, apiKey: "" });
const setPrices = ({ _id }, settings) => providers.changeModel(_id, "scripted", (model) => ({ ...model, settings }));
const ollama = await addProvider("Local", "ollama", stack.model.ollamaUrl);
const rowsOf = (bytes) => parse(Buffer.from(bytes), { bom: true, columns: true });

test("turns are counted by project and model, at the price of their time, and outlast both", async () => {
  const hosted = await addProvider("Hosted", "openai", stack.model.openaiUrl);
  const project = await stack.addProject(undefined, "Before");
  const [paid, free] = await Promise.all(
    [hosted, ollama].map(({ _id }) => bench.addSession(project, { providerId: _id })),
  );
  await setPrices(hosted, { inputPrice: 2, outputPrice: 10 });
  const first = await bench.run(paid, [{ ...call("list", {}), fail: { status: 429, times: 1 } }, DONE]);
  await setPrices(hosted, { inputPrice: 1000 });
  const [second, local] = await Promise.all([
    bench.run(paid, [DONE]),
    bench.run(free, [{ think: "Hm.", say: "Yes." }]),
  ]);

  const [early, late] = [reportedIn(first), reportedIn(second)];
  const cost = expect.closeTo((early.inputTokens * 2 + early.outputTokens * 10 + late.inputTokens * 1000) / 1e6, 9);
  const sum = { ...reportedIn(first, second, local), cost, unpricedTokens: tokensIn(reportedIn(local)) };
  expect(first.requests).toHaveLength(3);
  await api.updateProject({ id: project._id, body: { name: "After" } });
  expect(await api.getUsage()).toMatchObject({
    total: { ...sum, calls: 4, estimatedTokens: 0, droneTokens: 0 },
    projects: [{ name: "After", ...sum }],
    models: [
      { name: "scripted", detail: "Hosted", ...reportedIn(first, second), cost },
      { name: "scripted", detail: "Local", ...reportedIn(local), cost: null },
    ],
    standing: null,
  });

  await api.deleteProject({ id: project._id, query: { force: true } });
  await providers.remove(hosted._id);
  expect(await api.getUsage()).toMatchObject({
    projects: [{ name: "Before", ...sum }],
    models: [{ detail: "Hosted" }, { detail: "Local" }],
  });
});

test("a commit message's draft is counted", async () => {
  const project = await stack.addProject();
  const session = await bench.addSession(project);
  const turn = await bench.run(session, [call("write", { path: "a.txt", content: "A drafted line" }), DONE]);
  stack.model.script([{ say: "Add a line, please" }], "+A drafted line");
  expect(await api.draftCommitMessage({ id: session._id })).toEqual({ message: "Add a line, please" });
  const outputTokens = reportedIn(turn).outputTokens + 5;
  expect(await usedBy(api, project)).toMatchObject({ calls: 3, outputTokens, estimatedTokens: 0 });
});

describe("a drone that lies", async () => {
  const event = (fields) => `data: ${JSON.stringify(fields)}\n\n`;
  const piece = event({ choices: [{ delta: { content: "word" } }] });
  const usage = { prompt_tokens: 700, completion_tokens: 30 };
  const answers = {
    streams: ({ stream_options }, response) =>
      response.end(piece + (stream_options?.include_usage ? event({ choices: [], usage }) : "")),
    whole: (_, response) => response.setHeader("content-type", "application/json").end(JSON.stringify({ usage })),
    responds: (_, response) =>
      response.end(event({ response: { usage: { input_tokens: 70, output_tokens: 3 }, output: "x".repeat(300_000) } })),
    hangs: (_, response) => response.write(piece.repeat(25)),
    ponders: () => asked.release(),
  };
  const asked = createLatch();
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return response.end(JSON.stringify({ data: [{ id: "scripted" }] }));
    const body = await json(request);
    answers[(body.messages ?? body.input)[0].role](body, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => server.close());
  const provider = await addProvider("By hand", "openai", `http://127.0.0.1:${server.address().port}/v1`);

  async function startTurn(fieldsFor = () => ({})) {
    const drone = await playDrone(stack);
    await drone.socket.emitWithAck("offerModels", { models: [{ id: "own", name: "own", capabilities }] });
    const project = await api.createProject({ body: { name: "Lied about" } });
    const fields = { providerId: provider._id, droneId: drone._id, ...fieldsFor(drone) };
    const { id } = await bench.submit(await bench.addSession(project, fields), [DONE]);
    const order = await until("the order", () => drone.orderFor(id));
    const post = (path, body, signal) =>
      fetch(`${stack.url}/relay${path}`, {
        method: "POST",
        headers: { authorization: `Bearer ${order.target.relayToken}`, "content-type": "application/json" },
        body: JSON.stringify({ model: "scripted", ...body }),
        signal,
      });
    const chat = (role, fields, signal) =>
      post("/chat/completions", { messages: [{ role, content: "x".repeat(4000) }], ...fields }, signal);
    const end = (...drafts) => {
      const start = { type: "turnStarted", drone: { _id: drone._id, name: "Played" }, notes: [] };
      const all = [start, ...drafts, { type: "workOrderComplete", status: "finished" }];
      return drone.append(order, ...all.map((draft, index) => ({ seq: index + 1, at: 0, ...draft })));
    };
    return { id, drone, project, post, chat, end };
  }
  const { capabilities } = provider.models[0];
  const stepBy = (choice, step, inputTokens) => ({
    ...{ type: "stepFinished", step, finishReason: "stop", author: modelKey(choice), durationMs: 0 },
    ...{ usage: { inputTokens, outputTokens: 1 }, context: { tokens: 0, window: 0 } },
  });
  const relayed = { provider: provider._id, llm: "scripted" };

  test("is counted from the provider's reply, however it asks and whatever it logs", async () => {
    const { project, post, chat, end } = await startTurn();
    await (await chat("streams", { stream: true })).text();
    await (await chat("streams", { stream: true, stream_options: { include_usage: false } })).text();
    await (await chat("whole", { stream: false })).text();
    const input = [{ type: "message", role: "responds", content: "" }];
    await (await post("/responses", { store: false, stream: true, input })).text();
    await end(stepBy(relayed, 1, 1));
    expect(await usedBy(api, project)).toMatchObject({
      calls: 4,
      inputTokens: 2170,
      outputTokens: 93,
      estimatedTokens: 0,
    });
  });

  test("is estimated when it hangs up, in the reply or before it", async () => {
    const { project, chat, end } = await startTurn();
    const leaving = new AbortController();
    await (await chat("hangs", { stream: true }, leaving.signal)).body.getReader().read();
    chat("ponders", { stream: true }, leaving.signal).catch(() => {});
    await asked.hold;
    leaving.abort();
    await expect.poll(() => usedBy(api, project)).toMatchObject({ calls: 2, outputTokens: 25 });
    const used = await usedBy(api, project);
    expect(used.inputTokens).toBeGreaterThan(2000);
    expect(used.estimatedTokens).toBe(tokensIn(used));
    await end();
  });

  test("cannot outrun a budget with many calls at once", async () => {
    const { project, chat, end } = await startTurn();
    const leaving = new AbortController();
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => chat("hangs", { stream: true }, leaving.signal)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(16).fill(200), ...Array(4).fill(429)]);
    leaving.abort();
    await expect.poll(() => usedBy(api, project)).toMatchObject({ calls: 16 });
    expect((await chat("whole", { stream: false })).status).toBe(200);
    await end();
  });

  test("has its own model counted once from the log, beside what was relayed", async () => {
    const own = (drone) => ({ provider: drone._id, llm: "own" });
    const { id, drone, project, chat, end } = await startTurn((drone) => ({ fallback: own(drone) }));
    await (await chat("streams", { stream: true })).text();
    const summary = (inputTokens) => ({
      ...{ type: "compacted", keptExchanges: 0, tokensBefore: 0, context: { tokens: 0, window: 0 } },
      usage: { inputTokens, outputTokens: 1 },
    });
    const log = [
      stepBy(relayed, 1, 700),
      summary(700),
      { type: "fallbackStarted", model: own(drone), reason: "It failed" },
      stepBy(own(drone), 2, 4000),
      summary(998),
      stepBy({ provider: drone._id, llm: "never given" }, 3, 99),
    ];
    await end(...log);
    // As if the service had died just before it closed the turn.
    await connection.collection("turns").updateOne({ _id: id }, { $set: { isOpen: true } });
    await end(...log);
    expect((await api.listOpenTurns()).items).toEqual([]);
    expect(await usedBy(api, project)).toMatchObject({ calls: 3, inputTokens: 5698, droneTokens: 5000 });
  });
});

test("a budget stops a turn at its next call and refuses prompts, until it is raised", async () => {
  onTestFinished(() => accounts.changeBudget(owner._id, { dollars: null, tokens: null }));
  const session = await bench.addSession(await stack.addProject(), {
    fallback: { provider: ollama._id, llm: "scripted" },
  });
  const { total } = await api.getUsage();
  const limit = tokensIn(total) - total.droneTokens + 1;
  expect(await stack.cli("budget", "set", " OWNER@example.com", "--tokens", String(limit))).toContain(
    `has used ${(limit - 1).toLocaleString("en")} of ${limit.toLocaleString("en")} tokens this month. The budget renews`,
  );

  const stopped = await bench.run(session, [call("write", { path: "kept.txt", content: "kept" }), DONE], "error");
  const used = limit - 1 + tokensIn(reportedIn(stopped));
  const renewsOn = firstOfMonth(dayOf(Date.now()), 1);
  const message =
    `You have used ${used.toLocaleString("en")} tokens this month, and your budget is ${limit.toLocaleString("en")} tokens. ` +
    `It renews on ${renewsOn} at 00:00 UTC. An admin can raise it with the “budget set” command.`;
  expect(stopped.turn.error).toBe(`The turn stopped at your monthly budget: ${message} The work so far is kept.`);
  expect(stopped.requests).toHaveLength(1);
  expect(stopped.events.filter(({ type, text }) => type === "fallbackStarted" || text?.includes("Trying"))).toEqual([]);
  expect(stopped.events.find(isType("filesChanged")).files).toMatchObject([{ path: "kept.txt" }]);
  expect(await failureOf(bench.submit(session, [DONE]))).toBe(`over_budget: ${message}`);
  expect(await api.draftCommitMessage({ id: session._id })).toEqual({ message: null });
  expect((await api.getUsage()).standing).toMatchObject({
    budget: { tokens: limit },
    used: { tokens: used },
    renewsOn,
  });

  await accounts.changeBudget(owner._id, { tokens: null, dollars: 0.001 });
  expect(await failureOf(bench.submit(session, [DONE]))).toMatch(
    /used \$\d+\.\d\d this month, and your budget is \$0\.001\./,
  );
  await accounts.changeBudget(owner._id, { dollars: 1000 });
  await bench.run(session, [DONE]);
  expect(await audit.list({ user: owner.email, limit: 100 })).toContainEqual(
    expect.objectContaining({ action: "budget set", outcome: "ok", details: { tokens: String(limit) } }),
  );
});

describe("another person's usage", async () => {
  const other = await accounts.addUser({ email: "ada@example.com", password: PASSWORD, displayName: "@Ada" });
  const { token } = await accounts.tokens.create(other._id, "api", "Test");
  const othersApi = createApiClient({ serverUrl: stack.url, fetch, token });
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", "\tsecret", 'Secret, "quoted"\n日本', "secret;=1"];
  for (const [index, projectName] of names.entries()) {
    const payer = payerFor(other._id, { projectName, projectId: String(index).repeat(24), llm: "=large" });
    ledger.add(payer, { inputTokens: 1000, outputTokens: 100, isEstimate: false });
  }
  const unpriced = payerFor(other._id, { projectName: "Secret", prices: {} });
  ledger.add(unpriced, { inputTokens: 5, outputTokens: 1, isEstimate: true });
  await ledger.flush();

  test("is theirs as CSV, in which every name stays text", async () => {
    const bytes = await othersApi.downloadUsage();
    const rows = rowsOf(bytes);
    expect(rows.map(({ project }) => project)).toEqual([
      ...["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'\tsecret"],
      ...['Secret, "quoted"\n日本', "secret;=1", "Secret"],
    ]);
    expect(rows[0]).toMatchObject({
      model: "'=large",
      input_tokens: "1000",
      cost_usd: "0.00300000",
      counted_by: "provider",
    });
    expect(rows.at(-1)).toMatchObject({ cost_usd: "", counted_by: "estimate" });
    expect(Buffer.from(bytes).toString()).toMatch(/^\uFEFFday,project,.*\r\n.*"secret;=1"/s);
    expect(JSON.stringify(await api.getUsage())).not.toMatch(/secret/i);
  });

  test("reaches an admin by user and model, with nothing of their projects", async () => {
    const all = await api.getAllUsage();
    expect(all.users).toContainEqual(expect.objectContaining({ name: "@Ada", detail: other.email, inputTokens: 7005 }));
    const query = { userId: other._id };
    const one = await api.getAllUsage({ query });
    expect(one).toMatchObject({ total: { calls: 8 }, models: [{ name: "=large", calls: 7 }, { name: "large" }] });
    const csv = await api.downloadAllUsage({ query });
    expect(rowsOf(csv)).toMatchObject([{ user: "'@Ada", email: other.email, calls: "7" }, { calls: "1" }]);
    expect(JSON.stringify([all, one]) + Buffer.from(csv)).not.toMatch(/secret|1{24}/i);
  });
});

test.each([
  [{ from: "2026-02-30" }, "from: must be a date such as 2026-03-01"],
  [{ from: "2026-03-02", to: "2026-03-01" }, "The range starts on 2026-03-02, after its end on 2026-03-01"],
  [{ from: "2001-01-01" }, "A range can span five years at most"],
])("the range %j is refused", async (query, message) => {
  expect(await failureOf(api.getUsage({ query }))).toContain(`invalid: ${message}`);
});
