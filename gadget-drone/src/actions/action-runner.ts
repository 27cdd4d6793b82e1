import { once } from "node:events";
import {
  GadgetError,
  type IAction,
  type IActionList,
  type IActionOutput,
  isLiveState,
  SETUP_ACTION,
} from "@gadget/api";
import { rightsOfPerson } from "../approvals/rights.ts";
import type { CheckoutRecord } from "../preparation/checkout-record.ts";
import type { Preparation } from "../preparation/preparation.ts";
import type { ICommandRunner } from "../sandbox/command-runner.ts";
import type { ICheckoutCommands, ICommandRights } from "../sandbox/sandbox-api.ts";
import { whenAborted } from "../when-aborted.ts";
import { findScripts, type IDefinition, type IDefinitions } from "./find-scripts.ts";
import { describeState, NEVER_RUN, Run } from "./run.ts";
import { runProgram } from "./run-program.ts";

export interface IActionRunnerParts {
  root: string;
  commands: ICheckoutCommands;
  preparation: Preparation;
  record: CheckoutRecord;
  onChange(): void;
  /** A run may have changed files. */
  onTouch(): void;
}

/** Below the time for which one web node waits for an answer through another. */
const OUTPUT_WAIT_MS = 15_000;

/** Runs a checkout's tasks, services and setup, for the IDE and the agent alike. Each has at most one live run. */
export class ActionRunner {
  readonly #parts: IActionRunnerParts;
  readonly #runs = new Map<string, Run>();
  /** Each action's newest run, those from before the drone's restart included. */
  readonly #newest: Map<string, IAction>;
  #isClosed = false;

  constructor(parts: IActionRunnerParts) {
    this.#parts = parts;
    const ended = (action: IAction): IAction =>
      isLiveState(action.state) ? { ...action, state: "interrupted", url: null, port: null } : action;
    this.#newest = new Map(parts.record.value.runs.map((action) => [action.id, ended(action)]));
  }

  /** A live run is listed as it was started, even if its action has since been changed or removed. */
  async list(): Promise<IActionList> {
    const { preparation, record } = this.#parts;
    const { items: definitions, problems } = await this.#definitions();
    const items = new Map<string, IAction>();
    for (const one of definitions) items.set(one.id, { ...NEVER_RUN, ...this.#newest.get(one.id), ...one });
    for (const [id, run] of this.#runs) {
      if (run.isLive) items.set(id, run.action);
      else if (!items.has(id) && problems.length === 0) for (const map of [this.#runs, this.#newest]) map.delete(id);
    }
    return { items: [...items.values()], port: record.value.port, problems: [...problems, ...preparation.problems] };
  }

  runOf(actionId: string): Run | undefined {
    return this.#runs.get(actionId);
  }

  /** Gives the action's live run, if it has one and `restart` is not set. */
  async start(actionId: string, rights: ICommandRights, restart = false): Promise<Run> {
    const definition = (await this.#definitions()).items.find(({ id }) => id === actionId);
    const earlier = this.#runs.get(actionId);
    if (earlier?.isLive && !restart && !earlier.signal.aborted) return earlier;
    if (!definition) {
      throw new GadgetError(
        "not_found",
        "This action is in neither package.json nor the project's settings. Pick another.",
      );
    }
    await earlier?.stop();
    return this.#launch(definition, rights);
  }

  async stop(actionId: string): Promise<void> {
    await this.#runs.get(actionId)?.stop();
  }

  async readOutput(runId: string, from: number): Promise<IActionOutput> {
    const run = [...this.#runs.values()].find(({ action }) => action.runId === runId);
    if (!run) return { text: "", next: null, hasGap: true };
    if (run.isLive && from >= run.output.length) {
      const done = new AbortController();
      const timer = setTimeout(() => done.abort(), OUTPUT_WAIT_MS);
      await Promise.race(["output", "state"].map((name) => once(run.events, name, done).catch(() => undefined)));
      clearTimeout(timer);
      done.abort();
    }
    return run.output.read(from, run.isLive);
  }

  /** The checkout is going, or the drone is. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#runs.values()].map((run) => run.stop("interrupted")));
    await this.#parts.record.close();
  }

  async #definitions(): Promise<IDefinitions> {
    const { actions, setupCommand } = this.#parts.preparation.settings;
    const { items: scripts, problems } = await findScripts(this.#parts.root);
    const saved = actions.map((action) => ({ id: `saved:${action.name}`, ...action }));
    const found = scripts.filter(({ name }) => !saved.some((action) => action.name === name));
    return { items: [...saved, ...found, ...(setupCommand ? [setupOf(setupCommand)] : [])], problems };
  }

  /** Nothing in here waits, so that two requests at once cannot start two runs. */
  #launch(definition: IDefinition, rights: ICommandRights): Run {
    const { record, onChange, onTouch } = this.#parts;
    if (this.#isClosed) throw new GadgetError("conflict", "This checkout is no longer on the drone. Try again.");
    const live = this.#runs.get(definition.id);
    if (live?.isLive) return live;
    const run = new Run(definition, (started) => this.#work(started, rights));
    const note = (): void => {
      this.#newest.set(definition.id, run.action);
      void record.change({ runs: [...this.#newest.values()] });
      onChange();
      // Saving a checkout that is being removed would bring it back.
      if (!this.#isClosed && (!run.isLive || run.action.state === "ready")) onTouch();
    };
    this.#runs.set(definition.id, run);
    run.events.on("state", note);
    note();
    return run;
  }

  async #work(run: Run, rights: ICommandRights): Promise<number | null> {
    const { kind, command } = run.action;
    const commands = this.#parts.commands.under(rights);
    const done = new AbortController();
    printRefusals(run, commands, rights, done.signal);
    try {
      if (kind !== "setup" && this.#parts.preparation.needsSetup) await this.#waitForSetup(run, rights);
      run.markRunning();
      const request = { signal: run.signal, onOutput: (chunk: Buffer) => run.write(chunk) };
      return await (kind === "setup"
        ? this.#parts.preparation.setUp(commands, { ...request, script: command })
        : runProgram(commands, { ...request, script: command, isService: kind === "service" }));
    } finally {
      done.abort();
    }
  }

  /** Before the first turn nothing else has run it. One that has failed is not tried again unasked. */
  async #waitForSetup(run: Run, rights: ICommandRights): Promise<void> {
    const setup =
      this.#runs.get(SETUP_ACTION) ?? this.#launch(setupOf(this.#parts.preparation.settings.setupCommand), rights);
    if (setup.isLive) run.print("Waiting for the setup command");
    await Promise.race([setup.ended, whenAborted(run.signal)]);
    run.signal.throwIfAborted();
    if (this.#parts.preparation.needsSetup)
      run.print(`Starting without the setup, which is marked ${describeState(setup.action)}`);
  }
}

function setupOf(command: string): IDefinition {
  return { id: SETUP_ACTION, name: "Setup", kind: "setup", command };
}

/** A run may outlive the turn that started it, so it asks for no host itself. A turn that waits for it does. */
function printRefusals(run: Run, commands: ICommandRunner, rights: ICommandRights, ended: AbortSignal): void {
  const silent = rightsOfPerson({ ...rights, allowedCommands: [] });
  commands.attend({ rights: silent, ended, pauseDuring: () => {}, print: (line) => run.print(line) });
}
