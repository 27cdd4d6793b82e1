import { call } from "@gadget/testkit";
import { expect } from "vitest";

export const remember = (args) => call("remember", args);
export const recall = (query, place) => call("recall", { query, in: place });
export const shortId = ({ _id }) => _id.slice(-8);
export const wordsOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
export const textsOf = ({ items }) => items.map(({ text }) => text);

/** Each request starts, byte for byte, with the one before it. */
export function expectOnePrefix(requests) {
  const bytes = requests.map(({ body }) => JSON.stringify([body.tools, body.messages]).slice(0, -2));
  expect(bytes.length).toBeGreaterThan(1);
  for (const [index, each] of bytes.slice(1).entries()) expect(each.slice(0, bytes[index].length)).toBe(bytes[index]);
}

export const askAsDrone = ({ url, droneToken }, turnId, name, body) =>
  fetch(`${url}/drone/v1/turns/${turnId}/${name}`, {
    method: "POST",
    headers: { authorization: `Bearer ${droneToken}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
