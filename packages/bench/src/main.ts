import { parseArgs } from "node:util";
import { reportFleet } from "./growth/fleet/fleet.ts";
import { growthTable } from "./growth/growth-table.ts";
import { measureLongAnswer } from "./growth/long-answer.ts";
import { measureLongSession } from "./growth/long-session.ts";
import { measureRepositories } from "./growth/repositories.ts";
import { measureSearch } from "./growth/search.ts";
import { measureSteps } from "./growth/steps.ts";
import { reportStorage } from "./growth/storage.ts";
import { printPeers } from "./print-peers.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "5" },
    minutes: { type: "string", default: "10" },
    rate: { type: "string", default: "10" },
  },
});
const [runs, minutes, rate] = [Number(values.runs), Number(values.minutes), Number(values.rate)];

const PARTS: Record<string, () => Promise<void>> = {
  peers: () => printPeers(runs),
  steps: async () => console.log(growthTable("Step 50", "Step 500", await measureSteps())),
  repositories: async () => console.log(growthTable("10,000 files", "100,000 files", await measureRepositories())),
  session: async () => console.log(growthTable("200 turns", "2,000 turns", await measureLongSession())),
  answer: async () => console.log(growthTable("500 pieces", "5,000 pieces", await measureLongAnswer())),
  search: async () => console.log(growthTable("10,000 passages", "100,000 passages", await measureSearch())),
  storage: async () => console.log(await reportStorage()),
  fleet: async () => console.log(await reportFleet(minutes, rate)),
};

const names = Object.keys(PARTS);
if (
  !(Number.isInteger(runs) && runs > 0 && minutes > 0 && rate > 0 && positionals.every((name) => names.includes(name)))
) {
  console.error(
    `Usage: pnpm bench [PART...] [--runs N] [--minutes N] [--rate N]\nThe parts are ${names.join(", ")}. ` +
      "--runs is a whole number, for peers. --minutes and --rate, a turn's pieces a second, are above 0, for fleet.",
  );
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : names) {
  console.log(`## ${name}\n`);
  await PARTS[name]?.();
  console.log();
}
process.exit(0);
