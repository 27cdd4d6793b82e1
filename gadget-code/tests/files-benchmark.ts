// Times the Files panel's requests, through the service and a drone, in a repository of 100,000 files.
import { startStack } from "@gadget/testkit";

const RUNS = 5;
const FLAT = 10_000;
const source = (number) =>
  `export const value${number} = ${number};\n${"// A line of an ordinary source file.\n".repeat(25)}`;
const pathOf = (number) =>
  number < FLAT ? `flat/item-${number}.ts` : `packages/p${number % 90}/src/m${number % 41}/module-${number}.ts`;

const stack = await startStack();
try {
  const files = Object.fromEntries(Array.from({ length: 100_000 }, (_, number) => [pathOf(number), source(number)]));
  const { _id: id } = await stack.bench.addSession(await stack.addProject(files));
  const { api } = stack;
  const list = (path) => api.listFolder({ id, query: { path } });
  const save = () => api.writeFile({ id, query: { path: pathOf(FLAT) }, bytes: Buffer.from(`${Math.random()}`) });
  const table = {};

  async function time(work) {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
  }

  async function measure(name, run) {
    const times = [];
    for (let round = 0; round <= RUNS; round++) times.push(await run());
    table[name] = { first: times.shift(), median: times.sort((a, b) => a - b)[RUNS >> 1] };
  }

  await measure("The root folder", () => time(() => list(".")));
  await measure("A folder of 25 files", () => time(() => list("packages/p1/src/m1")));
  await measure("A folder of 10,000 files", () => time(() => list("flat")));
  await measure("Open a file", () =>
    time(async () => {
      await api.getFileInfo({ id, query: { path: pathOf(1) } });
      await api.readFile({ id, query: { path: pathOf(1) } });
    }),
  );
  await measure("Go to file", () => time(() => api.findFiles({ id, query: { q: "p12mod777" } })));
  await measure("Search, one match", () => time(() => api.searchFiles({ id, query: { q: "value77777" } })));
  await measure("Search, 1,000 matches", () => time(() => api.searchFiles({ id, query: { q: "export" } })));
  await measure("Save", () => time(save));
  await measure("The slowest listing during a save", async () => {
    let isSaved = false;
    const saved = save().then(() => {
      isSaved = true;
    });
    let slowest = 0;
    while (!isSaved) slowest = Math.max(slowest, await time(() => list(".")));
    await saved;
    return slowest;
  });
  console.table(table);
} finally {
  await stack.close();
}
