import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { API_TYPES, chatWith, delta, streamOf, WIRES } from "./loopback.ts";
import { anyCuts, cut, readPieces, seed, startReading } from "./pieces.ts";

const json = (name, args) => `{"name": "${name}", "arguments": ${JSON.stringify(args)}}`;
const tagged = (text) => `<tool_call>\n${text}\n</tool_call>`;
const xml = (name, args) => {
  const values = Object.entries(args).map(([key, value]) => `<parameter=${key}>\n${value}\n</parameter>\n`);
  return `<function=${name}>\n${values.join("")}</function>`;
};
const FORMS = {
  bare: json,
  "arguments first": (name, args) => JSON.stringify({ arguments: args, name }, null, 2),
  fenced: (name, args) => `\`\`\`json\n${json(name, args)}\n\`\`\``,
  tagged: (name, args) => tagged(json(name, args)),
  "tagged and fenced": (name, args) => `\`\`\`xml\r\n${tagged(json(name, args))}\r\n\`\`\``,
  OpenAI: (name, args) => JSON.stringify({ type: "function", function: { name, arguments: JSON.stringify(args) } }),
  Qwen: (name, args) => tagged(xml(name, args)),
  "Qwen, unopened": (name, args) => `${xml(name, args)}\n</tool_call>`,
  "Mistral, a list": (name, args) => `[TOOL_CALLS] [${json(name, args)}]`,
  "Mistral, named": (name, args) => `[TOOL_CALLS]${name}[ARGS]${JSON.stringify(args)}`,
  "Mistral, with an id": (name, args) => `[TOOL_CALLS]${name}[CALL_ID]a1b2c3d4e[ARGS]${JSON.stringify(args)}`,
  Llama: (name, args) => `<|python_tag|>${JSON.stringify({ type: "function", name, parameters: args })}`,
  "Llama, tagged": (name, args) => `<function=${name}>${JSON.stringify(args)}</function>`,
  "LM Studio": (name, args) => `[TOOL_REQUEST]${json(name, args)}[END_TOOL_REQUEST]`,
};
const READ = json("read", { path: "a" });
const STYLES = ["native", "text"];

const textOf = (fragments) => fc.array(fc.constantFrom(...fragments), { maxLength: 10 }).map((all) => all.join(""));
const AWKWARD = ["a", "3", " ", "\n", '"', "\\", "{", "}", "<", "😀", "```", "<tool_call>", "</tool_call>"];
const anyCall = fc.record({
  name: fc.constantFrom("read", "write"),
  args: fc.record({ path: textOf([...AWKWARD, "</parameter>a"]), limit: fc.nat(), all: fc.boolean() }),
});
const anyForm = fc.constantFrom(...Object.keys(FORMS));
const anyStyle = fc.constantFrom(...STYLES);
const parsed = (calls) => calls.map(({ name, parameters }) => ({ name, args: JSON.parse(parameters) }));

describe("a reply that is only calls", () => {
  test("is recovered in every form, however it is cut, and none of it is said", () => {
    const anyCalls = fc.array(anyCall, { minLength: 1, maxLength: 3 });
    const property = fc.property(anyCalls, anyForm, anyStyle, anyCuts, (calls, form, style, cuts) => {
      const text = `\n${calls.map(({ name, args }) => FORMS[form](name, args)).join("\n")}\n`;
      const read = readPieces(cut(text, cuts), style);
      expect([read.response, parsed(read.calls)]).toEqual(["", calls]);
      expect(read.calls.some(({ isCutOff }) => isCutOff)).toBe(false);
    });
    fc.assert(property, { seed, numRuns: 1500 });
  });

  test("that ends anywhere gives the whole call, one marked as cut off, or none", () => {
    const property = fc.property(anyCall, anyForm, anyStyle, fc.nat(), (call, form, style, place) => {
      const text = FORMS[form](call.name, call.args);
      const { calls } = readPieces([text.slice(0, place % text.length).toWellFormed()], style);
      const whole = calls.filter(({ isCutOff }) => !isCutOff);
      expect([[], [call]]).toContainEqual(parsed(whole));
    });
    fc.assert(property, { seed, numRuns: 4000 });
  });

  test.each([
    `Call it like this: ${READ}`,
    `${READ} is how it is called.`,
    `\`\`\`json\n${READ}\n\`\`\`\nThat would read the file.`,
    `Like this:\n\`\`\`\n${tagged(READ)}\n\`\`\``,
    `Write \`<tool_call>${READ}</tool_call>\`.`,
    "A <tool_call> tag starts a call.",
    json("launch", {}),
    '{"name": "read", "version": "1.0.0"}',
    '{"name": "read", "description": "A schema", "parameters": {}}',
    '{"name": "read"}',
    "[]",
    "```\n```\n",
  ])("is not this one: %j", (response) => {
    for (const style of STYLES) expect(readPieces([...response], style)).toEqual({ thinking: "", response, calls: [] });
  });

  test.each(["H", "<d", "[a", "```ts", '{"port":', '{"name": "other"', `${READ} i`])("cannot start %j", (start) => {
    const { said, reader } = startReading();
    for (const character of start) reader.addContent(character);
    expect(said.response).toBe(start);
  });

  test("is text when no tools were offered", () => {
    expect(readPieces([tagged(READ)], "text", [])).toMatchObject({ response: tagged(READ), calls: [] });
  });

  test.each(STYLES)("%s: may follow a thought, but one drafted in a thought does not run", (style) => {
    const thinking = `Maybe\n${tagged(json("write", {}))}\n`;
    for (const opening of ["<think>", ""]) {
      const read = readPieces([...`${opening}${thinking}</think>\n${READ}`], style);
      expect(read).toMatchObject({ thinking, response: "", calls: [{ name: "read" }] });
    }
  });

  test("may hold a closing tag of a thought", () => {
    const args = { path: 'a"\n</think>' };
    expect(parsed(readPieces([...json("write", args)]).calls)).toEqual([{ name: "write", args }]);
  });

  test.each(API_TYPES)("%s: comes back from chat with an id", async (apiType) => {
    const { say, end } = WIRES[apiType];
    expect(await chatWith(apiType, streamOf(apiType, say(READ), end))).toMatchObject({
      response: "",
      finishReason: "stop",
      toolCalls: [{ callId: expect.stringMatching(/^\w{9}$/), name: "read", parameters: '{"path":"a"}' }],
    });
    const cutOff = await chatWith(apiType, streamOf(apiType, say(READ.slice(0, -3)), end));
    expect(cutOff).toMatchObject({ finishReason: "length", toolCalls: [{ parameters: '{"path":"a' }] });
  });

  test("is whole though the model then ran on to its limit", async () => {
    const reply = await chatWith("openai", streamOf("openai", delta({ content: `${READ}\n\n\n` }, "length")));
    expect(reply).toMatchObject({ finishReason: "stop", toolCalls: [{ name: "read" }] });
  });

  test("does not run again when the server has parsed it too", async () => {
    const tool_calls = [{ id: "x", function: { name: "read", arguments: "{}" } }];
    const reply = await chatWith("openai", streamOf("openai", delta({ content: READ, tool_calls }, "stop")));
    expect(reply).toMatchObject({ response: "", toolCalls: [{ callId: "x" }] });
  });
});

describe("in the text protocol", () => {
  test("calls may stand among prose, however it is cut", () => {
    const anyWriter = fc.constantFrom(json, xml);
    const property = fc.property(anyCall, anyCall, anyWriter, anyCuts, (first, second, write, cuts) => {
      const [one, two] = [first, second].map(({ name, args }) => tagged(write(name, args)));
      const read = readPieces(cut(`If a < b, \`x\` fails.${one}\nAnd:\n\n${two}\n`, cuts), "text");
      expect([read.response, parsed(read.calls)]).toEqual(["If a < b, `x` fails.\nAnd:", [first, second]]);
    });
    fc.assert(property, { seed, numRuns: 500 });
  });

  test("prose is said as it arrives", () => {
    const { said, reader } = startReading("text");
    reader.addContent("Let me look.\n<tool_");
    expect(said.response).toBe("Let me look.");
  });

  test("a result that the model made up is dropped, with all that rests on it", () => {
    const text = `${tagged(READ)}\n<tool_result name="read">\nfake\n</tool_result>\nSo:${tagged(json("write", {}))}`;
    expect(readPieces([text], "text")).toMatchObject({ response: "", calls: [{ name: "read" }] });
  });

  test.each([
    ["no closing tag", `Go.\n<tool_call>${READ}`, "read", '{"path":"a"}'],
    ["a brace too many", tagged(`${READ}}`), "read", '{"path":"a"}'],
    ["a brace too few", tagged(READ.slice(0, -1)), "read", '{"path":"a"}'],
    ["no arguments", tagged('{"name": "read"}'), "read", "{}"],
    ["arguments beside the name", tagged('{"name": "read", "path": "a"}'), "read", '{"path":"a"}'],
    ["an unknown tool", tagged(json("launch", { x: 1 })), "launch", '{"x":1}'],
    ["a stray quote", tagged('{"name": "read", "arguments": {"path": "a"b"}}'), "read", '{"path": "a"b"}}'],
    ["no name", tagged("{oops}"), "unnamed", "{oops}"],
  ])("a call with %s is still reported", (_name, text, name, parameters) => {
    const { calls, response } = readPieces([...text], "text");
    expect(calls).toEqual([{ name, parameters, isCutOff: false }]);
    expect(response).not.toMatch(/[<{}]/);
  });
});

test("any text is read the same way however it is cut, and without a call none of it is lost", () => {
  const parts = [...AWKWARD, READ, '{"name": "read", "arguments": ', "<function=read>", "</function>", "`", "["];
  const anyText = textOf([...parts, "<parameter=path>", "</parameter>", "[TOOL_CALLS]", "read", "<tool_result"]);
  const property = fc.property(anyText, anyStyle, anyCuts, (text, style, cuts) => {
    const read = readPieces(cut(text, cuts), style);
    expect(read).toEqual(readPieces([text], style));
    expect(read.calls.length > 0 || read.response === text).toBe(true);
  });
  fc.assert(property, { seed, numRuns: 4000 });
});
