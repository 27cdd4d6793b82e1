// The products take turns, and only one runs at a time, so that a machine whose speed drifts treats them alike.
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@gadget/api";
import { chartOf } from "./chart.ts";
import type { StartContender } from "./contenders/contender.ts";
import { startGadget } from "./contenders/gadget.ts";
import { startOpencode } from "./contenders/opencode.ts";
import { startPi } from "./contenders/pi.ts";
import { FILES, IDLE_MEASURES, settle, WORK_MEASURES, warmUp } from "./peer-measures.ts";
import { installPeers } from "./peer-programs.ts";
import { type ISample, type Product, reportOf } from "./report.ts";

const runs = Number(process.argv[2]);
const programs = await installPeers(console.error);
const starters: [Product, StartContender][] = [
  ["Gadget Code", startGadget],
  ["opencode", (files) => startOpencode(programs, files)],
  ["Pi", (files) => startPi(programs, files)],
];
const measures = [...IDLE_MEASURES, ...WORK_MEASURES];
const samples: ISample[] = [];
const failures: string[] = [];

for (let run = 1; run <= runs; run++) {
  for (const [product, start] of starters) {
    console.error(`Run ${run} of ${runs}: ${product}`);
    const contender = await start(FILES);
    try {
      await settle(contender);
      for (const measure of measures) {
        if (measure === WORK_MEASURES[0]) await warmUp(contender);
        const value = await measure.take(contender).catch((error: unknown) => {
          if (product === "Gadget Code") throw error;
          // A peer can give up on a slow command, which must not cost the whole comparison.
          failures.push(
            `Left out: ${product} did not do the work of “${measure.name}” in run ${run}. ${messageOf(error)}`,
          );
        });
        if (value !== undefined) samples.push({ product, measure, value });
      }
    } finally {
      await contender.close();
    }
  }
}
console.log([reportOf(measures, samples, runs), ...failures].join("\n\n"));
const chart = join(tmpdir(), "gadget-benchmark.svg");
await writeFile(chart, chartOf(measures, samples));
console.error(`The chart is in ${chart}.`);
process.exit(0);
