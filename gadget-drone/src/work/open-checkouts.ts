import { EventEmitter } from "node:events";
import { GadgetError, type ICheckoutNews, type ICheckoutSpec, type IPreparation } from "@gadget/api";
import pLimit, { type LimitFunction } from "p-limit";
import { ActionRunner } from "../actions/action-runner.ts";
import { outlastOutages } from "../link/retry.ts";
import { Servers } from "../mcp/servers.ts";
import { CheckoutRecord } from "../preparation/checkout-record.ts";
import { cleanUp } from "../preparation/clean-up.ts";
import { Ports } from "../preparation/ports.ts";
import { keptForCleanup, Preparation } from "../preparation/preparation.ts";
import { machineNetwork } from "../sandbox/network/outside.ts";
import type { ICheckoutCommands, ISandboxes } from "../sandbox/sandbox-api.ts";
import { exists } from "../workspace/disk.ts";
import type { BeforeRemoval, ICheckout, IOpenOptions, IWorkspace } from "../workspace/workspace-api.ts";

export interface IOpenCheckout {
  checkout: ICheckout;
  commands: ICheckoutCommands;
  preparation: Preparation;
  actions: ActionRunner;
  servers: Servers;
  seenFiles: Map<string, string>;
  /** The faults in the repository's instructions, skills and servers that the person has been told of. */
  toldProblems: Set<string>;
}

type Work<Result> = (open: IOpenCheckout) => Promise<Result>;

interface ISlot {
  /** Orders opening and retiring. */
  gate: LimitFunction;
  /** Orders whatever changes the files: a turn, an undo, a move. */
  work: LimitFunction;
  /** The signal of the turn that is in that line. */
  turn?: AbortSignal;
  held?: IOpenCheckout & { epoch: number };
}

/** Keeps what belongs to a checkout between turns, and sees that none is replaced or removed while it is in use. */
export class OpenCheckouts {
  /** A `touch` may have changed files. A `problem` is for the drone's own log. */
  readonly news = new EventEmitter<{ change: [ICheckoutNews]; touch: [ICheckoutNews]; problem: [string] }>();
  readonly #ports: Ports;
  readonly #workspace: IWorkspace;
  readonly #sandboxes: ISandboxes;
  readonly #slots = new Map<string, ISlot>();

  constructor(workspace: IWorkspace, sandboxes: ISandboxes) {
    this.#sandboxes = sandboxes;
    this.#workspace = workspace;
    this.#ports = new Ports(workspace);
  }

  /** For reading, which need not wait for a turn. */
  open(spec: ICheckoutSpec, options: IOpenOptions): Promise<IOpenCheckout> {
    const slot = this.#slotOf(spec.sessionId);
    return slot.gate(() => this.#open(slot, spec, options));
  }

  /**
   * For a change between turns. A turn that has begun since the service asked refuses it: it would otherwise be made
   * after that turn, long after the person was told that it had failed.
   */
  use<Result>(spec: ICheckoutSpec, options: IOpenOptions, work: Work<Result>): Promise<Result> {
    return this.#use(spec, options, work, ({ turn }) => {
      if (!turn || turn.aborted) return;
      throw new GadgetError("conflict", "A turn has just begun in this chat session. Let it end, or stop it.");
    });
  }

  /** Once `options.signal` has ended the turn, others wait for it to wind up. */
  async useForTurn(spec: ICheckoutSpec, options: IOpenOptions, work: Work<void>): Promise<void> {
    const slot = this.#slotOf(spec.sessionId);
    try {
      await this.#use(spec, options, work, () => {
        slot.turn = options.signal;
      });
    } finally {
      if (slot.turn === options.signal) slot.turn = undefined;
    }
  }

  /** Ends the checkout's processes and runs `dispose`, unless the chat session has come back under a later epoch. */
  retire<Result>(
    sessionId: string,
    epoch: number,
    dispose: (cleanUp: BeforeRemoval) => Promise<Result>,
  ): Promise<Result | undefined> {
    const slot = this.#slotOf(sessionId);
    return slot.gate(async () => {
      if (slot.held && slot.held.epoch > epoch) return undefined;
      await release(slot);
      const folders = this.#workspace.foldersOf(sessionId);
      const result = await dispose(async () => {
        const problem = await cleanUp(this.#sandboxes, { ...folders, sessionId });
        if (problem) this.news.emit("problem", `The cleanup command of the chat session ${sessionId} ${problem}.`);
      });
      if (!(await exists(folders.root))) this.#ports.release(sessionId);
      return result;
    });
  }

  /** Opens no checkout: one that is closed needs only what its cleanup takes. */
  takePreparation(sessionId: string, settings: IPreparation): Promise<void> {
    const slot = this.#slotOf(sessionId);
    return slot.gate(async () => {
      if (slot.held) {
        await slot.held.preparation.take(settings);
        this.news.emit("change", { sessionId, epoch: slot.held.epoch });
      } else {
        const record = await CheckoutRecord.read(this.#workspace.foldersOf(sessionId).processDir);
        await record?.change(keptForCleanup(settings));
      }
    });
  }

  /** Whether a terminal or another program of a person's runs in the checkout. */
  isInUseByPerson(sessionId: string): boolean {
    return this.#slots.get(sessionId)?.held?.commands.hasPersonPrograms() ?? false;
  }

  async endAllProcesses(): Promise<void> {
    await Promise.all([...this.#slots.values()].map(({ held }) => held && endProcesses(held)));
  }

  async #use<Result>(
    spec: ICheckoutSpec,
    options: IOpenOptions,
    work: Work<Result>,
    beforeJoiningLine: (slot: ISlot) => void,
  ): Promise<Result> {
    const slot = this.#slotOf(spec.sessionId);
    // The work takes its place in line before the gate opens again, but is not waited for inside it.
    const { result } = await slot.gate(async () => {
      const open = await this.#open(slot, spec, options);
      if (open.checkout.switches > (spec.switches ?? 0)) {
        throw new GadgetError(
          "conflict",
          "The chat session has switched branch since the request was made. Try again.",
        );
      }
      beforeJoiningLine(slot);
      return { result: slot.work(() => work(open)) };
    });
    return result;
  }

  async #open(slot: ISlot, spec: ICheckoutSpec, options: IOpenOptions): Promise<IOpenCheckout> {
    if (spec.gitAccess.isGuest && this.#sandboxes.isolation !== "sandbox") {
      throw new GadgetError("forbidden", "This drone has no sandbox, so it works for its owner only. Pick another.");
    }
    if (slot.held && slot.held.epoch < spec.epoch) await release(slot);
    const checkout = await outlastOutages(() => this.#workspace.open(spec, options), options.signal);
    const { checkpoint, switches = 0 } = spec;
    if (checkpoint && checkout.switches < switches) {
      options.onActivity("Restoring the files");
      await slot.work(() => outlastOutages(() => checkout.followSwitch(checkpoint, switches), options.signal));
      slot.held?.seenFiles.clear();
    }
    const { root, outputDir, processDir } = checkout;
    const place = { sessionId: spec.sessionId, projectId: spec.projectId, root, outputDir, processDir };
    const commands = slot.held?.commands ?? this.#sandboxes.commandsFor(place);
    // One whose folder was deleted has been made anew, and is prepared anew.
    if (slot.held?.checkout !== checkout) await slot.held?.actions.close();
    const { preparation, actions } =
      slot.held?.checkout === checkout ? slot.held : await this.#prepare(spec, checkout, commands);
    await preparation.take(spec.preparation);
    slot.held = {
      epoch: spec.epoch,
      checkout,
      commands,
      preparation,
      actions,
      servers: slot.held?.servers ?? new Servers(machineNetwork),
      seenFiles: slot.held?.seenFiles ?? new Map(),
      toldProblems: slot.held?.toldProblems ?? new Set(),
    };
    return slot.held;
  }

  async #prepare(
    spec: ICheckoutSpec,
    checkout: ICheckout,
    commands: ICheckoutCommands,
  ): Promise<Pick<IOpenCheckout, "preparation" | "actions">> {
    const { sessionId, epoch } = spec;
    const record =
      (await CheckoutRecord.read(checkout.processDir)) ??
      CheckoutRecord.create(checkout.processDir, spec, await this.#ports.of(sessionId));
    const preparation = new Preparation({ spec, checkout, commands, record });
    const onChange = (): void => void this.news.emit("change", { sessionId, epoch });
    const onTouch = (): void => void this.news.emit("touch", { sessionId, epoch });
    const actions = new ActionRunner({ root: checkout.root, commands, preparation, record, onChange, onTouch });
    return { preparation, actions };
  }

  #slotOf(sessionId: string): ISlot {
    const slot = this.#slots.get(sessionId) ?? { gate: pLimit(1), work: pLimit(1) };
    this.#slots.set(sessionId, slot);
    return slot;
  }
}

async function endProcesses({ actions, commands }: IOpenCheckout): Promise<void> {
  await actions.close();
  await commands.endAll();
}

async function release(slot: ISlot): Promise<void> {
  await slot.work(async () => {
    await slot.held?.servers.keepOnly([]);
    if (slot.held) await endProcesses(slot.held);
  });
  slot.held = undefined;
}
