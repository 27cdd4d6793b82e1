// Prints the figures in docs/workspace.md, in milliseconds: npx tsx gadget-drone/tests/workspace/benchmark.ts
import { setTimeout } from "node:timers/promises";
import { createWorld, newId, sh, writeFiles } from "./fixtures.ts";

async function time(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function median(work, prepare = () => {}) {
  const times = [];
  for (let run = 0; run < 21; run++) {
    await prepare();
    times.push(await time(work));
  }
  return times.sort((a, b) => a - b)[10];
}

for (const count of [100, 10_000]) {
  const files = { ".gitignore": "node_modules/\n" };
  for (let at = 1; at < count; at++)
    files[`src/${at % 10}/${Math.floor(at / 100)}/${at}.ts`] = `// ${at}\n`.repeat(200);
  const cleanUps = [];
  const world = await createWorld((cleanUp) => cleanUps.push(cleanUp), files, "git config gc.auto 0");
  sh(world.source, "git gc -q");
  const figures = { files: count, firstCheckout: await time(() => world.open()) };
  figures.nextCheckout = await time(() => world.open({ sessionId: newId() }));

  const checkout = await world.open();
  const edit = () => writeFiles(checkout.root, { "src/1/0/1.ts": newId(), "node_modules/a.js": "" });
  // Git rereads every file that is as young as its index, to the second.
  await setTimeout(1000);
  let checkpoint = await checkout.checkpoint();
  figures.unchangedCheckpoint = await median(() => checkout.checkpoint());
  figures.checkpointAfterEdit = await median(() => checkout.checkpoint(), edit);
  figures.upload = await median(
    () => checkout.upload(checkpoint),
    async () => {
      edit();
      checkpoint = await checkout.checkpoint();
    },
  );
  figures.restore = await time(() => world.openElsewhere({ checkpoint }));
  if (count === 100) {
    figures.fiftyAtOnce = await time(() =>
      Promise.all(Array.from({ length: 50 }, () => world.open({ sessionId: newId() }))),
    );
  }
  console.log(figures);
  for (const cleanUp of cleanUps) cleanUp();
}
