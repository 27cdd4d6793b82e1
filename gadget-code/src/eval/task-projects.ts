// Each task has a project, which holds its check and setup. Sharing none also keeps a later task's commits, which may
// hold the answer, out of an earlier one's reach. A project's name ends in its run and task, so that one which was
// made just before the command died is still found.

import type { IProject } from "@gadget/api";
import { hasCode } from "@gadget/api";
import type { Service } from "../headless/service.ts";
import type { ResultsFile } from "./results-file.ts";
import type { ITask } from "./tasks.ts";

const ID_CHARACTERS = 80;

export class TaskProjects {
  /** By the task's fingerprint. */
  readonly #known = new Map<string, IProject>();
  readonly #ready = new Map<string, Promise<IProject>>();

  constructor(
    private readonly service: Service,
    private readonly results: ResultsFile,
    private readonly tasks: ITask[],
  ) {}

  of(task: ITask): Promise<IProject> {
    const ready = this.#ready.get(task.fingerprint) ?? this.#prepare(task);
    this.#ready.set(task.fingerprint, ready);
    return ready;
  }

  /** Archives each of this run's projects that no turn needs. That stops the turns of a task which has changed. */
  async sweep(): Promise<void> {
    for (const project of (await this.service.call((api) => api.listProjects())).items) {
      const [, run, fingerprint = ""] = /\(eval (\w+)-(\w+)\)$/.exec(project.name) ?? [];
      if (run !== this.results.run || project.status !== "active") continue;
      if (this.#isInUse(fingerprint)) this.#known.set(fingerprint, project);
      else await this.#archive(project);
    }
  }

  async release({ fingerprint }: ITask): Promise<void> {
    const project = this.#known.get(fingerprint);
    if (project && !this.#isInUse(fingerprint)) await this.#archive(project);
  }

  async #prepare({ id, fingerprint, gitUrl, check = "", setup = "" }: ITask): Promise<IProject> {
    const name = `${id.slice(0, ID_CHARACTERS).toWellFormed()} (eval ${this.results.run}-${fingerprint})`;
    const project =
      this.#known.get(fingerprint) ?? (await this.service.call((api) => api.createProject({ body: { name, gitUrl } })));
    this.#known.set(fingerprint, project);
    const body = { checkCommand: check, setupCommand: setup };
    return this.service.call((api) => api.updateProject({ id: project._id, body }));
  }

  /** A model or a task that is left out this time may be resumed later. */
  #isInUse(fingerprint: string): boolean {
    const open = this.results.entries.find((entry) => entry.fingerprint === fingerprint && !entry.result);
    return open !== undefined && !this.tasks.some((task) => task.id === open.task && task.fingerprint !== fingerprint);
  }

  async #archive({ _id: id }: IProject): Promise<void> {
    try {
      await this.service.call((api) => api.archiveProject({ id, query: { force: true } }));
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
    }
  }
}
