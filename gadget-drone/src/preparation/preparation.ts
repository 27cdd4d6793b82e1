import { isDeepStrictEqual } from "node:util";
import type { ICheckoutSpec, IPreparation } from "@gadget/api";
import pLimit from "p-limit";
import type { IProgramRequest } from "../actions/run-program.ts";
import type { ICommandRunner } from "../sandbox/command-runner.ts";
import type { ICheckoutCommands } from "../sandbox/sandbox-api.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import type { CheckoutRecord, IRecord } from "./checkout-record.ts";
import { copyFile } from "./copy-file.ts";
import { runSetup } from "./run-setup.ts";

export interface IPreparationParts {
  spec: ICheckoutSpec;
  checkout: ICheckout;
  commands: ICheckoutCommands;
  record: CheckoutRecord;
}

const NOTHING: IPreparation = {
  setupCommand: "",
  cleanupCommand: "",
  copiedFiles: [],
  actions: [],
  variables: {},
  isOnThisDrone: false,
  permissions: { network: "none", listedHosts: [], approvedHosts: [], allowedCommands: [] },
};

export function variablesOf(own: IPreparation["variables"], { exports, port }: IRecord): Record<string, string> {
  return { ...own, ...exports, PORT: String(port) };
}

/** Nobody watches a cleanup, and one that lacks a variable could remove the wrong thing, so the last whole one stands. */
export function keptForCleanup(settings: IPreparation): Partial<IRecord> {
  const { cleanupCommand, variables, unreadableVariables, permissions } = settings;
  if (!cleanupCommand) return { forCleanup: null };
  return unreadableVariables?.length ? {} : { forCleanup: { cleanupCommand, variables, permissions } };
}

/** Gives a checkout what its project's settings ask for: variables, copied files and a setup. */
export class Preparation {
  readonly #parts: IPreparationParts;
  readonly #copying = pLimit(1);
  #settings = NOTHING;
  #problems: string[] = [];

  constructor(parts: IPreparationParts) {
    this.#parts = parts;
  }

  get settings(): IPreparation {
    return this.#settings;
  }

  /** Why variables, or files of the project's list, are missing. */
  get problems(): string[] {
    const names = this.#settings.unreadableVariables?.join(", ");
    if (!names) return this.#problems;
    const unset =
      `The service's secret does not decrypt these variables, so they are not set: ${names}. ` +
      "Enter them again under Setup and actions, or have an admin restore the earlier secret.";
    return [unset, ...this.#problems];
  }

  get variables(): Record<string, string> {
    return variablesOf(this.#settings.variables, this.#parts.record.value);
  }

  get needsSetup(): boolean {
    return this.#settings.setupCommand !== "" && !this.#parts.record.value.isSetUp;
  }

  async take(settings = NOTHING): Promise<void> {
    const hasNewFiles = !isDeepStrictEqual(settings.copiedFiles, this.#settings.copiedFiles);
    this.#settings = settings;
    void this.#change(keptForCleanup(settings));
    // The person may since have added a file that was missing.
    if (hasNewFiles || this.#problems.length > 0) await this.#copyFiles();
  }

  /** Resolves to the exit code. What an earlier run exported is dropped first, or PATH would grow with each. */
  async setUp(commands: ICommandRunner, request: IProgramRequest): Promise<number | null> {
    await this.#change({ isSetUp: false, exports: {} });
    await this.#copyFiles();
    const { exitCode, exports } = await runSetup(commands, request);
    await this.#change({ isSetUp: exitCode === 0, exports });
    return exitCode;
  }

  skipSetup(): Promise<void> {
    return this.#change({ isSetUp: true });
  }

  #change(changes: Partial<IRecord>): Promise<void> {
    const written = this.#parts.record.change(changes);
    this.#parts.commands.setVariables(this.variables);
    return written;
  }

  /** Each is copied once, so that one which a person has deleted stays away. */
  #copyFiles(): Promise<void> {
    const { spec, checkout, record } = this.#parts;
    return this.#copying(async () => {
      const { copiedFiles, isOnThisDrone } = this.#settings;
      const problems = [];
      for (const path of copiedFiles.filter((listed) => !record.value.copiedFiles.includes(listed))) {
        const problem = await copyFile(checkout, { ...spec, isOnThisDrone }, path);
        if (problem) problems.push(problem);
        else await record.change({ copiedFiles: [...record.value.copiedFiles, path] });
      }
      this.#problems = problems;
    });
  }
}
