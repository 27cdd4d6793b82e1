import { newId } from "../../src/ids.ts";

/** A user of their own in a store of passages. A source is named by a test, and has one passage for each text. */
export function passageBench(passages) {
  const [user, project] = [newId(), newId()];
  const sourceOf = (source, fields = {}) => ({ user, project, kind: "turn", source, ...fields });
  return {
    user,
    project,
    sourceOf,
    put: (sources, fields = {}) =>
      passages.put(
        Object.entries(sources).map(([source, texts]) => ({
          ...sourceOf(source, fields),
          passages: [texts].flat().map((text) => ({ text })),
        })),
      ),
    find: async (text, fields = {}, store = passages) =>
      (await store.find({ user, text, kinds: ["turn"], limit: 10, ...fields })).map(({ source }) => source),
  };
}

export const many = (count, textOf) => Array.from({ length: count }, (_, index) => textOf(index));
