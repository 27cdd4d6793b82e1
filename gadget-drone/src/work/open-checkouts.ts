import { GadgetError, type ICheckoutSpec } from "@gadget/api";
import { outlastOutages } from "../link/retry.ts";
import { Servers } from "../mcp/servers.ts";
import { machineNetwork } from "../sandbox/network/outside.ts";
import type { ICheckoutCommands, ISandboxes } from "../sandbox/sandbox-api.ts";
import { Queue } from "../workspace/queue.ts";
import type { ICheckout, IOpenOptions, IWorkspace } from "../workspace/workspace-api.ts";

export interface IOpenCheckout {
  checkout: ICheckout;
  commands: ICheckoutCommands;
  servers: Servers;
  seenFiles: Map<string, string>;
  /** The faults in the repository's instructions, skills and servers that the person has been told of. */
  toldProblems: Set<string>;
}

interface ISlot {
  /** Orders opening and retiring. */
  gate: Queue;
  /** Orders whatever changes the files: a turn, an undo, a move. */
  work: Queue;
  held?: IOpenCheckout & { epoch: number };
}

/** Keeps what belongs to a checkout between turns, and sees that none is replaced or removed while it is in use. */
export class OpenCheckouts {
  readonly #workspace: IWorkspace;
  readonly #sandboxes: ISandboxes;
  readonly #slots = new Map<string, ISlot>();

  constructor(workspace: IWorkspace, sandboxes: ISandboxes) {
    this.#sandboxes = sandboxes;
    this.#workspace = workspace;
  }

  /** For reading, which need not wait for a turn. */
  open(spec: ICheckoutSpec, options: IOpenOptions): Promise<IOpenCheckout> {
    const slot = this.#slotOf(spec.sessionId);
    return slot.gate.run(() => this.#open(slot, spec, options));
  }

  async use<Result>(
    spec: ICheckoutSpec,
    options: IOpenOptions,
    work: (open: IOpenCheckout) => Promise<Result>,
  ): Promise<Result> {
    const slot = this.#slotOf(spec.sessionId);
    // The work takes its place in line before the gate opens again, but is not waited for inside it.
    const { result } = await slot.gate.run(async () => {
      const open = await this.#open(slot, spec, options);
      return { result: slot.work.run(() => work(open)) };
    });
    return result;
  }

  /** Ends the checkout's processes and runs `dispose`, unless the chat session has come back under a later epoch. */
  retire<Result>(sessionId: string, epoch: number, dispose: () => Promise<Result>): Promise<Result | undefined> {
    const slot = this.#slotOf(sessionId);
    return slot.gate.run(async () => {
      if (slot.held && slot.held.epoch > epoch) return undefined;
      await release(slot);
      return dispose();
    });
  }

  async endAllProcesses(): Promise<void> {
    await Promise.all([...this.#slots.values()].map(({ held }) => held?.commands.endAll()));
  }

  async #open(slot: ISlot, spec: ICheckoutSpec, options: IOpenOptions): Promise<IOpenCheckout> {
    if (spec.gitAccess.isGuest && this.#sandboxes.isolation !== "sandbox") {
      throw new GadgetError("forbidden", "This drone has no sandbox, so it works for its owner only. Pick another.");
    }
    if (slot.held && slot.held.epoch < spec.epoch) await release(slot);
    const checkout = await outlastOutages(() => this.#workspace.open(spec, options), options.signal);
    const { root, outputDir, processDir } = checkout;
    const place = { sessionId: spec.sessionId, projectId: spec.projectId, root, outputDir, processDir };
    const commands = slot.held?.commands ?? this.#sandboxes.commandsFor(place);
    slot.held = {
      epoch: spec.epoch,
      checkout,
      commands,
      servers: slot.held?.servers ?? new Servers(machineNetwork),
      seenFiles: slot.held?.seenFiles ?? new Map(),
      toldProblems: slot.held?.toldProblems ?? new Set(),
    };
    return slot.held;
  }

  #slotOf(sessionId: string): ISlot {
    const slot = this.#slots.get(sessionId) ?? { gate: new Queue(), work: new Queue() };
    this.#slots.set(sessionId, slot);
    return slot;
  }
}

async function release(slot: ISlot): Promise<void> {
  await slot.work.run(async () => {
    await slot.held?.servers.keepOnly([]);
    await slot.held?.commands.endAll();
  });
  slot.held = undefined;
}
