import type { Duplex } from "node:stream";
import type { IPermissions, Isolation } from "@gadget/api";
import type { ICommandRunner } from "./command-runner.ts";

export interface ICheckoutPlace {
  sessionId: string;
  projectId: string;
  root: string;
  outputDir: string;
  processDir: string;
}

/** What one turn's commands may do. */
export interface ICommandRights extends Pick<IPermissions, "network" | "listedHosts" | "approvedHosts"> {
  isReadOnly: boolean;
  /**
   * Asks about a public host that is not open yet, while a command runs. Resolves to undefined when it is allowed, and
   * otherwise to a refusal for the model to read. `signal` is aborted when the command has ended.
   */
  askForHost(host: string, signal: AbortSignal): Promise<string | undefined>;
}

export interface ICheckoutCommands {
  /** Processes left in the background go on under the newest network rights. */
  under(rights: ICommandRights): ICommandRunner;
  /** Replaces the variables that later commands and programs get. Throws for a name or value that cannot be one. */
  setVariables(variables: Record<string, string>): void;
  /** To a port on the writable sandbox's loopback, or on the machine's where commands share its network. */
  connect(port: number): Promise<Duplex>;
  hasPersonPrograms(): boolean;
  /** Gives a function that says whether, from this call on, no process of the checkout's has lived. */
  watchQuiet(): Promise<() => boolean>;
  /** Ends whatever the agent's commands and programs started, and nothing of the person's. */
  endAgentProcesses(): Promise<void>;
  /** Ends every process that this checkout's commands started. Commands can be run again afterwards. */
  endAll(): Promise<void>;
}

/** How this machine contains commands. */
export interface ISandboxes {
  isolation: Isolation;
  /** With "none": why there is no sandbox, and the next step. */
  problem?: string;
  commandsFor(place: ICheckoutPlace): ICheckoutCommands;
}
