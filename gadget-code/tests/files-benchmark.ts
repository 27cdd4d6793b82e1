// Times the Files panel's requests, through the service and a drone, in a repository of 100,000 files.
import { loadavg } from "node:os";
import { startStack } from "@gadget/testkit";
import { execa } from "execa";

const RUNS = 3;
const FLAT = 10_000;
const SOURCE = `export const value = 1;\n${"// A line of an ordinary source file.\n".repeat(25)}`;
const pathOf = (number) =>
  number < FLAT ? `flat/item-${number}.ts` : `packages/p${number % 90}/src/m${number % 41}/module-${number}.ts`;

const stack = await startStack();
try {
  const { api } = stack;
  const gitUrl = await stack.createRepository({ "README.md": "A needle.\n" });
  const entries = Array.from({ length: 100_000 }, (_, number) => `M 100644 :1 ${pathOf(number)}\n`).join("");
  const commit = "commit refs/heads/main\ncommitter A <a@example.com> 0 +0000\ndata 0\nfrom refs/heads/main^0\n";
  const input = `blob\nmark :1\ndata ${SOURCE.length}\n${SOURCE}\n${commit}${entries}`;
  await execa("git", ["fast-import", "--quiet"], { cwd: gitUrl, input });
  const project = await api.createProject({ body: { name: "Large", gitUrl, droneId: stack.drone._id } });
  const { _id: id } = await stack.bench.addSession(project);
  const list = (path) => api.listFolder({ id, query: { path } });
  const save = () => api.writeFile({ id, query: { path: pathOf(FLAT) }, bytes: Buffer.from(`${Math.random()}`) });

  async function time(work) {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
  }

  async function measure(name, run) {
    const times = [];
    for (let round = 0; round <= RUNS; round++) times.push(await run());
    const first = times.shift();
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`${name}: first ${first} ms, then ${median} ms (load ${loadavg()[0].toFixed(1)})`);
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
  await measure("Search, one match", () => time(() => api.searchFiles({ id, query: { q: "needle" } })));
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
} finally {
  await stack.close();
}
