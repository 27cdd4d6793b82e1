import { parseArgs } from "node:util";
import { runChaos } from "./chaos.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, turns: { type: "string", default: "200" } },
});
const [seed, turns] = [Number(values.seed), Number(values.turns)];
if (!Number.isInteger(seed) || !Number.isInteger(turns) || turns < 1) {
  console.error("Usage: pnpm chaos [--seed N] [--turns N], with whole numbers.");
  process.exit(2);
}

const began = Date.now();
const seconds = (): number => Math.round((Date.now() - began) / 1000);
const report = await runChaos({
  seed,
  turns,
  onTurnEnded: (ended) => ended % 20 === 0 && console.log(`${ended} of ${turns} turns, ${seconds()} s`),
});

console.log(`\nSeed ${seed}: ${report.turns} turns in ${seconds()} s.`);
console.table({ ...report.faults, ...report.seen });
for (const [kind, cases] of Object.entries(report.violations)) {
  console.log(`${cases.length} ${kind}`);
  for (const text of cases.slice(0, 10)) console.log(`  ${text}`);
}
process.exit(Object.values(report.violations).some((cases) => cases.length > 0) ? 1 : 0);
