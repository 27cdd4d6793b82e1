import type { IToolOutcome } from "@gadget/api";
import type { z } from "zod";
import type { ICommandRunner } from "../sandbox/command-runner.ts";
import type { ICommandRights } from "../sandbox/sandbox-api.ts";
import type { JsonSchema } from "./conversion.ts";

export interface IToolContext {
  callId: string;
  /** The checkout's real path. */
  root: string;
  /** Holds the whole output of commands whose result was cut. The model may read it. */
  outputDir: string;
  commands: ICommandRunner;
  /** Those under which `commands` run. */
  rights: ICommandRights;
  /** The model's window in tokens. With `callsInReply`, it bounds each result. */
  contextWindow: number;
  callsInReply: number;
  /** The version of each file as the agent last saw it, by real path. Lasts as long as the checkout is open. */
  seenFiles: Map<string, string>;
  /** `write` and `edit` then describe their change, and do not make it. */
  isPreview?: boolean;
  signal: AbortSignal;
  /** A command's live output, already bounded in rate and size. */
  onOutput: (text: string) => void;
}

/** How far a call's effects reach. This decides what must be on disk, or on the server, before it starts. */
export type ToolEffect = "none" | "checkout" | "anywhere";

export interface ITool<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  /** Sent with every request, to small models too: keep it short and plain. */
  description: string;
  parameters: Schema;
  effect: ToolEffect;
  /** Only an MCP server's tool has this. Its `schema` describes the arguments, and `parameters` takes any object. */
  server?: { schema: JsonSchema; isRemote: boolean; claimsReadOnly: boolean };
  /** It waits on a person or a subagent. A shutdown leaves its call open, and running it again takes up the wait. */
  isResumable?: boolean;
  /** The command that a call would run, for a person to approve. Undefined when it would run none. */
  commandOf?(parameters: z.output<Schema>): Promise<string | undefined>;
  /** May throw. The model is told a `GadgetError`'s message as it is. */
  run(parameters: z.output<Schema>, context: IToolContext): Promise<IToolOutcome>;
}
