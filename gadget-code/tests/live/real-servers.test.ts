import { type IAiProvider, isOpenStatus } from "@gadget/api";
import { type Stack, startStack, until, WEB_PROGRAM } from "@gadget/testkit";
import { type ILiveServer, spokenCall, startLlamaServer, startOllama } from "@gadget/testkit/live";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const PATH = "greeting.txt";
const CONTENT = "Grüße from a real server";
const PROMPT = `Create a file named ${PATH} that holds exactly this line: ${CONTENT}`;
const THOUGHT = "One call will do.";
const ANSWER = `I wrote ${PATH}.`;
const SPEECHES = { afterPrompt: spokenCall(THOUGHT, "write", { path: PATH, content: CONTENT }), afterResult: ANSWER };
const WINDOW = 32_768;
const TURN_MS = 840_000;

const [ownUrl, ownModel, ownType, ownKey] = ["URL", "MODEL", "TYPE", "KEY"].map((name) =>
  process.env[`GADGET_LIVE_${name}`]?.trim(),
);
const hasOwnModel = Boolean(ownUrl || ownModel);

let stack: Stack;
beforeAll(async () => {
  stack = await startStack();
  return () => stack.close();
});

/** The key goes in on standard input, so that no error and no process list shows it. */
async function addProvider(name, apiType, url, key = "") {
  const { stdout, stderr, failed } = await execa(
    process.execPath,
    [WEB_PROGRAM, "provider", "add", name, apiType, url, ...(key ? ["-"] : []), "--json"],
    { env: stack.env, extendEnv: false, input: key, reject: false },
  );
  if (failed) throw new Error(stderr);
  return JSON.parse(stdout);
}

async function runTurn(provider, selectedModel, prompt) {
  const session = await stack.bench.addSession(await stack.addProject(), { providerId: provider._id, selectedModel });
  const { _id: id } = await stack.api.createTurn({ id: session._id, body: { prompt } });
  await until("the turn's end", async () => !isOpenStatus((await stack.api.getTurn({ id })).status), TURN_MS);
  return { turn: await stack.api.getTurn({ id }), file: await stack.bench.file(session, PATH) };
}

describe.skipIf(hasOwnModel).each([
  { name: "Ollama", start: () => startOllama(SPEECHES), contextWindow: 65_536 },
  { name: "llama-server", start: () => startLlamaServer(SPEECHES, WINDOW), contextWindow: WINDOW },
])("$name", ({ name, start, contextWindow }) => {
  let server: ILiveServer;
  let provider: IAiProvider;
  beforeAll(async () => {
    server = await start();
    provider = await addProvider(name, server.apiType, server.baseUrl);
  });
  afterAll(() => server?.close());

  test("its model is found, with its window and tools", () => {
    expect(provider.models).toMatchObject([{ id: server.model, contextWindow, capabilities: { canCallTools: true } }]);
  });

  test("a turn thinks, writes a file and answers", async () => {
    const { turn, file } = await runTurn(provider, server.model, PROMPT);
    expect(turn.error).toBeUndefined();
    expect(turn).toMatchObject({ status: "finished", thinking: THOUGHT, response: ANSWER });
    expect(file).toBe(CONTENT);
  });

  // The reciting model reads digits a token each. Ollama would keep 4,096 of them if it were left to its defaults.
  test("a long prompt that fits is read whole", async () => {
    const { turn } = await runTurn(provider, server.model, "7".repeat(8000));
    expect(turn.status).toBe("finished");
    const { usage } = (await stack.bench.events(turn._id)).find(({ type }) => type === "stepFinished");
    expect(usage.inputTokens).toBeGreaterThan(8000);
  });

  test("a prompt longer than the window is refused, not cut", async () => {
    const { turn, file } = await runTurn(provider, server.model, "7".repeat(WINDOW + 1));
    expect(turn).toMatchObject({
      status: "error",
      error: expect.stringMatching(/does not fit the window.*Send a shorter prompt/),
    });
    expect(file).toBeUndefined();
  });
});

test.skipIf(hasOwnModel)("a model without tools writes a file through the text protocol", async () => {
  const server = await startOllama(SPEECHES, { refusesTools: true });
  onTestFinished(() => server.close());
  const provider = await addProvider("Plain", server.apiType, server.baseUrl);
  expect(provider.models).toMatchObject([{ capabilities: { canCallTools: false } }]);
  const { turn, file } = await runTurn(provider, server.model, PROMPT);
  expect(turn.error).toBeUndefined();
  expect(turn).toMatchObject({ status: "finished", thinking: THOUGHT, response: ANSWER });
  expect(file).toBe(CONTENT);
});

test.runIf(hasOwnModel)("your own model writes a file", async () => {
  if (!ownUrl || !ownModel) throw new Error("Set both GADGET_LIVE_URL and GADGET_LIVE_MODEL.");
  const apiType = ownType || (/:11434\/?$/.test(ownUrl) ? "ollama" : "openai");
  const provider = await addProvider("Own", apiType, ownUrl, ownKey);
  const ids = provider.models.map(({ id }) => id);
  const model = [ownModel, `${ownModel}:latest`].find((id) => ids.includes(id));
  if (!model)
    throw new Error(`The server has no model "${ownModel}". Set GADGET_LIVE_MODEL to one of: ${ids.join(", ")}`);
  const { turn, file } = await runTurn(provider, model, PROMPT);
  expect(turn.error).toBeUndefined();
  expect(file, `The model answered: ${turn.response}`).toContain(CONTENT);
});
