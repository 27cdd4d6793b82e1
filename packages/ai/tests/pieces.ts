import fc from "fast-check";
import { CallFinder } from "../src/printed-calls/call-finder.ts";
import { ReplyText } from "../src/reply/reply-text.ts";

export const seed = 20_261_225;
export const anyCuts = fc.array(fc.nat(), { maxLength: 20 });

const properties = { path: { type: "string" }, limit: { type: "integer" }, all: { type: "boolean" } };
export const TOOLS = ["read", "write"].map((name) => ({
  name,
  description: "Does it.",
  parameters: { type: "object", properties, required: ["path"] },
}));

export function cut(whole, cuts) {
  const places = cuts.map((place) => place % (whole.length + 1)).sort((a, b) => a - b);
  return [0, ...places].map((start, index) => whole.slice(start, places[index]));
}

/** A reply's reader with no server behind it, and what it has said so far. */
export function startReading(style = "native", tools = TOOLS) {
  const said = { thinking: "", response: "" };
  const listener = {
    onText(kind, piece) {
      if (piece === "" || !piece.isWellFormed()) throw new Error(`A piece that cannot be stored: "${piece}"`);
      said[kind] += piece;
    },
    onResponseWasThinking: () => Object.assign(said, { thinking: said.thinking + said.response, response: "" }),
  };
  return { said, reader: new ReplyText(listener, (say) => new CallFinder(tools, style, say)) };
}

export function readPieces(pieces, style = "native", tools = TOOLS) {
  const { said, reader } = startReading(style, tools);
  for (const piece of pieces) reader.addContent(piece);
  const calls = reader.end();
  return { ...said, calls };
}
