import { call } from "@gadget/testkit";

export const lookUp = (query) => call("recall", { query, in: "reference" });

/** Where a result of `recall` says that its hits are, as `path:first-last`. */
export const placesIn = (result) =>
  [...result.matchAll(/^<(?:file|document) (?:path|name)="(.*?)" lines="(.*?)"/gm)].map((hit) => `${hit[1]}:${hit[2]}`);
