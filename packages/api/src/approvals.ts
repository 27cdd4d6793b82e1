import { z } from "zod";
import { blobHashSchema, countSchema } from "./common.ts";
import { factChangeSchema } from "./facts.ts";

/** `ask`: every change asks. `auto`: what stays in the sandbox runs. `unattended`: as `auto`, but asking is refusing. */
export const approvalsSchema = z.enum(["ask", "auto", "unattended"]);
export type Approvals = z.infer<typeof approvalsSchema>;

export const fileDiffSchema = z.object({
  kind: z.literal("change"),
  path: z.string(),
  isNewFile: z.boolean(),
  added: countSchema,
  removed: countSchema,
  /** The hunks of a unified diff, each from its `@@` line. Absent when the change is too large to show. */
  diff: z.string().optional(),
});

export const approvalRequestSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("command"),
    command: z.string(),
    /** An answer holds only where the command would be contained as it was when it was asked about. */
    isSandboxed: z.boolean(),
    /** What "always" would add to the project's allowed commands. Empty when it is not offered. */
    prefixes: z.array(z.string()),
  }),
  fileDiffSchema,
  /** A running command wants to reach this host. "allow" lasts for the chat session, and "always" for the project. */
  z.object({ kind: z.literal("host"), host: z.string() }),
  /** The agent's own question. "allow" answers it with `reason`, and "deny" leaves the choice to the agent. */
  z.object({ kind: z.literal("question"), question: z.string(), options: z.array(z.string()) }),
  /**
   * A repository's MCP server. "allow" lasts for the project, until `fingerprint` changes with its definition.
   * "deny" switches it off.
   */
  z.object({
    kind: z.literal("server"),
    name: z.string(),
    definition: z.string(),
    fingerprint: blobHashSchema,
    isSandboxed: z.boolean(),
  }),
  /** The project's setup has failed with `problem`, or has no sandbox. "allow" runs it, and "deny" goes on without. */
  z.object({ kind: z.literal("setup"), command: z.string(), problem: z.string().optional() }),
  /** The project's check has no sandbox to run in. */
  z.object({ kind: z.literal("check"), command: z.string() }),
  /** A call of an MCP server's tool. */
  z.object({ kind: z.literal("tool"), name: z.string(), parameters: z.string() }),
  factChangeSchema,
]);
export type IApprovalRequest = z.infer<typeof approvalRequestSchema>;

export type IServerRequest = Extract<IApprovalRequest, { kind: "server" }>;

export const approvalAnswerSchema = z.object({
  /** The `seq` of the `approvalRequested` event. */
  requestSeq: z.int().positive(),
  decision: z.enum(["allow", "always", "deny"]),
  /** The model reads it. */
  reason: z.string().trim().max(10_000, "must be at most 10,000 characters").optional(),
});
export type IApprovalAnswer = z.infer<typeof approvalAnswerSchema>;

export const networkPolicySchema = z.enum(["ask", "none", "host"]);
export type NetworkPolicy = z.infer<typeof networkPolicySchema>;

/** A name, `*.name`, an IPv4 address or a bracketed IPv6 one, with or without a port. */
export const hostPatternSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(260)
  .regex(
    /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[0-9a-f:.]+\])(:\d{1,5})?$/,
    "must be a host, such as api.example.com or 10.0.0.5:8080",
  );

export const commandPrefixSchema = z
  .string()
  .trim()
  .max(500)
  .transform((prefix) => prefix.replace(/\s+/g, " "))
  .pipe(z.string().regex(/^[\w@%+=:,./ -]+$/, "must be the plain first words of a command, such as npm test"));

/** People paste lists with empty lines and repeats. */
function listOfLines<Item extends z.ZodType<string, string>>(item: Item): z.ZodType<string[], string[]> {
  const distinct = (lines: string[]): string[] => [...new Set(lines)];
  const filled = (lines: string[]): string[] => lines.filter((line) => line.trim() !== "");
  return z
    .array(z.string())
    .max(500)
    .transform(filled)
    .pipe(z.array<z.ZodType<string, string>>(item))
    .transform(distinct);
}

/** What a project's commands may do without asking. */
export const grantedPermissionsSchema = z.object({
  network: networkPolicySchema,
  /** Typed by the project's owner. These open even a private address, on the owner's own drones. */
  listedHosts: z.array(z.string()),
  /** Allowed from a card. These never open a private address, whatever they resolve to. */
  approvedHosts: z.array(z.string()),
  allowedCommands: z.array(z.string()),
});
export type IPermissions = z.infer<typeof grantedPermissionsSchema>;

/** The same, as a person types them. */
export const permissionsSchema = grantedPermissionsSchema.extend({
  listedHosts: listOfLines(hostPatternSchema),
  approvedHosts: listOfLines(hostPatternSchema),
  allowedCommands: listOfLines(commandPrefixSchema),
});
