import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { countOf, modelKey } from "@gadget/api";
import { onDisk } from "../headless/local-files.ts";
import { say } from "../headless/terminal.ts";
import type { IModelResults } from "./report.ts";

const NAME_CHARACTERS = 150;

/** SWE-bench takes one prediction for each task from a file, so each model has its own. */
export async function writePredictions(folder: string, all: IModelResults[]): Promise<void> {
  for (const own of all) {
    const name = distinctNameOf(own, all);
    const file = join(folder, `${name}.jsonl`);
    const lines = own.results
      .filter(({ patch }) => patch !== undefined)
      .map(
        ({ task, patch }) => `${JSON.stringify({ instance_id: task, model_name_or_path: name, model_patch: patch })}\n`,
      );
    await onDisk(`write ${file}`, () => writeFile(file, lines));
    const missing = own.results.length - lines.length;
    const remark = missing > 0 ? ` Left out, for want of a patch: ${countOf(missing, "task")}.` : "";
    say(`Wrote ${countOf(lines.length, "prediction")} to ${file}.${remark}`);
  }
}

/** Fit for a file here, and for the folder of logs that SWE-bench names after it. */
function nameOf({ model }: IModelResults): string {
  const name = model.label.replaceAll("/", "__").replace(/[^\w.-]+/g, "-");
  return name.replace(/^[.-]+/, "").slice(0, NAME_CHARACTERS);
}

function distinctNameOf(own: IModelResults, all: IModelResults[]): string {
  const name = nameOf(own);
  if (!all.some((other) => other !== own && nameOf(other).toLowerCase() === name.toLowerCase())) return name;
  return `${name}-${createHash("sha256").update(modelKey(own.model.choice)).digest("hex").slice(0, 6)}`;
}
