import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { commitSchema, GadgetError, messageOf, newProjectSchema, parseInput } from "@gadget/api";
import { z } from "zod";
import { decodeText } from "../decode-text.ts";
import { onDisk } from "../headless/local-files.ts";
import { readJsonValues } from "./json-values.ts";

const LARGEST_FILE_MB = 400;
const LISTED_PROBLEMS = 5;
const SWE_BENCH_NAMES = new Map([
  ["instance_id", "id"],
  ["repo", "repository"],
  ["base_commit", "commit"],
  ["problem_statement", "prompt"],
]);

const commandSchema = z.string().trim().max(10_000, "must be at most 10,000 characters").optional();
const taskSchema = z.object({
  id: z.preprocess((id) => (typeof id === "number" ? String(id) : id), z.string().trim().max(200)),
  repository: z.string().trim(),
  commit: commitSchema,
  prompt: z.string().trim(),
  check: commandSchema,
  setup: commandSchema,
});

export interface ITask extends z.infer<typeof taskSchema> {
  line: number;
  gitUrl: string;
  /** Changes whenever the task does. */
  fingerprint: string;
}

/** Without `allowsUnchecked`, a task needs a check. */
export async function readTasks(file: string, { allowsUnchecked }: { allowsUnchecked: boolean }): Promise<ITask[]> {
  const tasks = new Map<string, ITask>();
  const problems: string[] = [];
  for (const { line, value } of readJsonValues(await readText(file), file)) {
    try {
      const task = { line, ...taskOf(value, dirname(file)) };
      const twin = tasks.get(task.id);
      if (twin) throw new Error(`id: “${task.id}” is taken by the task on line ${twin.line}`);
      if (!task.check && !allowsUnchecked) throw new Error("check: is required, unless you give --predictions");
      tasks.set(task.id, task);
    } catch (error) {
      problems.push(`line ${line}: ${messageOf(error)}.`);
    }
  }
  if (problems.length > 0) {
    const more = problems.length > LISTED_PROBLEMS ? ` ${problems.length} tasks are wrong in all.` : "";
    throw new GadgetError("invalid", `${file}, ${problems.slice(0, LISTED_PROBLEMS).join(" Also ")}${more}`);
  }
  if (tasks.size > 0) return [...tasks.values()];
  throw new GadgetError("invalid", `${file} holds no task. Each needs an id, repository, commit, prompt and check.`);
}

function readText(file: string): Promise<string> {
  return onDisk(`read ${file}`, async () => {
    if ((await stat(file)).size <= LARGEST_FILE_MB * 2 ** 20) return decodeText(await readFile(file), file);
    throw new GadgetError("too_large", `${file} is over ${LARGEST_FILE_MB} MB. Split it, or drop unused fields.`);
  });
}

function taskOf(value: unknown, folder: string): Omit<ITask, "line"> {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw new Error("a task must be a JSON object");
  const given = Object.entries(value)
    .filter(([, field]) => field !== null && (typeof field !== "string" || field.trim() !== ""))
    .map(([name, field]): [string, unknown] => [name.trim().toLowerCase(), field]);
  const borrowed = given.flatMap(([name, field]) => {
    const ours = SWE_BENCH_NAMES.get(name);
    return ours ? [[ours, field]] : [];
  });
  const fields = parseInput(taskSchema, Object.fromEntries([...borrowed, ...given]));
  const isRepo = !given.some(([name]) => name === "repository");
  const gitUrl = newProjectSchema.shape.gitUrl.safeParse(addressOf(fields.repository, isRepo, folder));
  if (!gitUrl.success) throw new Error(`repository: ${gitUrl.error.issues[0]?.message}`);
  const { id, repository, commit, prompt, check, setup } = fields;
  const identity = JSON.stringify([id, repository, commit, prompt, check, setup]);
  const fingerprint = createHash("sha256").update(identity).digest("hex").slice(0, 12);
  return { ...fields, gitUrl: gitUrl.data, fingerprint };
}

/** SWE-bench's `repo` names a repository on GitHub. Any other relative path starts at the file of tasks. */
function addressOf(typed: string, isRepo: boolean, folder: string): string {
  if (isRepo && /^\w[\w-]*\/[\w.-]+$/.test(typed)) return `https://github.com/${typed.replace(/\.git$/, "")}.git`;
  return /^(?:[/~]|[^/]*:)/.test(typed) ? typed : resolve(folder, typed);
}
