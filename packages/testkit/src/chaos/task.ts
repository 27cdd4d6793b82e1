import type { IModelStep } from "../scripted-model/script.ts";
import type { IRandom } from "./random.ts";

/** Ignored by git, so it stays on the drone that ran the command, and all copies together count every run once. */
export const LEDGER = "ledger.log";

export interface ITask {
  key: string;
  steps: IModelStep[];
}

/** A turn that streams text, writes files, and runs commands which leave a mark each time that they run. */
export function createTask(key: string, random: IRandom): ITask {
  const words = (label: string): string[] => Array.from({ length: random.between(5, 25) }, (_, i) => `${label}.${i} `);
  const work = Array.from({ length: random.between(1, 3) }, (_, index): IModelStep => {
    const mark = `${key}-${index}`;
    const command = `echo ${mark} >> ${LEDGER}; echo ${mark} > ${mark}.ran; sleep 0.${random.between(0, 4)}`;
    // Now and then too large for one event.
    const content = mark.padEnd(random.between(0, 19) === 0 ? 200_000 : 0, ".");
    return {
      think: words(`${mark}-think`),
      say: words(mark),
      gapMs: 10,
      calls: [
        ["write", { path: `${mark}.txt`, content }],
        ["shell", { command }],
      ],
    };
  });
  return { key, steps: [...work, { say: words(`${key}-end`), gapMs: 10 }] };
}
