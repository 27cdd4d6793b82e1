// JSON lines that only grow: a header, then an entry when an attempt gets its chat session and one when it has ended.
// Each is on disk before what follows from it, so whenever the command dies, the file tells what must not run again.
import { randomBytes } from "node:crypto";
import { appendFile, open, readFile, truncate } from "node:fs/promises";
import { countSchema, GadgetError, idSchema, usageSchema } from "@gadget/api";
import { withLock } from "@gadget/programs";
import pLimit from "p-limit";
import { z } from "zod";
import { onDisk } from "../headless/local-files.ts";
import { say } from "../headless/terminal.ts";

const FORMAT = "gadget-code eval results";
const VERSION = 1;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.number(), run: z.string() });

const resultSchema = z.object({
  outcome: z.enum(["passed", "failed", "unchecked", "error"]),
  reason: z.string().optional(),
  changedTests: z.array(z.string()),
  durationMs: countSchema,
  usage: usageSchema,
  /** Absent when it could not be kept. */
  patch: z.string().optional(),
});
export type IResult = z.infer<typeof resultSchema>;

/** One model's attempt at one task. A later entry takes the place of an earlier one. */
const entrySchema = z.object({
  task: z.string(),
  fingerprint: z.string(),
  provider: idSchema,
  llm: z.string(),
  /** Absent when an error came before there was one. */
  sessionId: idSchema.optional(),
  /** Absent while it is under way. */
  result: resultSchema.optional(),
});
export type IEntry = z.infer<typeof entrySchema>;
export type IAttemptKey = Pick<IEntry, "task" | "fingerprint" | "provider" | "llm">;

export class ResultsFile {
  readonly #entries = new Map<string, IEntry>();
  readonly #inOrder = pLimit(1);
  #run: string | undefined;

  private constructor(readonly path: string) {}

  /** Lends the file, which is made if it is missing, while no other command has it. */
  static async use<Result>(path: string, body: (results: ResultsFile) => Promise<Result>): Promise<Result> {
    const results = new ResultsFile(path);
    const loadAndUse = async (): Promise<Result> => {
      await results.#load();
      return body(results);
    };
    return onDisk(`keep results in ${path}`, async () => {
      await appendFile(path, "");
      return withLock(path, loadAndUse, () => say(`Waiting for another eval to let go of ${path}.`));
    });
  }

  /** Marks the projects that were made for this file. */
  get run(): string {
    return this.#run as string;
  }

  get entries(): IEntry[] {
    return [...this.#entries.values()];
  }

  find(key: IAttemptKey): IEntry | undefined {
    return this.#entries.get(nameOf(key));
  }

  async add(entry: IEntry): Promise<void> {
    await this.#append(`${JSON.stringify(entry)}\n`);
    this.#entries.set(nameOf(entry), entry);
  }

  #append(text: string): Promise<void> {
    return this.#inOrder(async () => {
      const file = await open(this.path, "a");
      try {
        await file.appendFile(text);
        await file.datasync();
      } finally {
        await file.close();
      }
    });
  }

  async #load(): Promise<void> {
    const bytes = await readFile(this.path);
    const lines = splitLines(bytes);
    for (const [index, line] of lines.entries()) {
      const text = line.toString().trim();
      if (text === "") continue;
      const value = parseOrUndefined(text);
      const isLast = index === lines.length - 1;
      if (this.#run === undefined) this.#run = this.#runIn(value);
      // The command died in the middle of a write.
      else if (isLast && value === undefined) return truncate(this.path, bytes.length - line.length);
      else this.#take(value, index + 1);
      if (isLast) await this.#append("\n");
    }
    if (this.#run !== undefined) return;
    this.#run = randomBytes(4).toString("hex");
    await this.#append(`${JSON.stringify({ format: FORMAT, version: VERSION, run: this.#run })}\n`);
  }

  #runIn(firstValue: unknown): string {
    const header = headerSchema.safeParse(firstValue).data;
    if (header?.version === VERSION) return header.run;
    const problem = header
      ? `is in version ${header.version} of the format, and this command reads version ${VERSION}. Upgrade it, or give`
      : "is not a file of results. Give";
    throw new GadgetError("incompatible", `${this.path} ${problem} --results another file.`);
  }

  #take(value: unknown, line: number): void {
    const entry = entrySchema.safeParse(value).data;
    if (!entry) throw new GadgetError("invalid", `${this.path}, line ${line}: this is damaged. Delete the line.`);
    this.#entries.set(nameOf(entry), entry);
  }
}

function nameOf({ fingerprint, provider, llm }: IAttemptKey): string {
  return `${fingerprint} ${provider} ${llm}`;
}

/** As bytes, since the patches in one file may be more than a string can hold. The last has no line break after it. */
function splitLines(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  let start = 0;
  for (let end = bytes.indexOf("\n"); end >= 0; start = end + 1, end = bytes.indexOf("\n", start)) {
    lines.push(bytes.subarray(start, end));
  }
  return [...lines, bytes.subarray(start)];
}

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
