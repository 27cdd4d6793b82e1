import { emailSchema, parseInput } from "@gadget/api";
import { z } from "zod";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";
import { withServices } from "./services.ts";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const SINCE_RULE =
  "must be an age such as 30m, 12h or 7d, a date such as 2026-03-01, or a time such as 2026-03-01T09:00Z";
const LIMIT_RULE = "must be a whole number from 1 to 1000000";

const ageSchema = z
  .string()
  .regex(/^\d{1,6} ?[MHD]$/)
  .transform(
    (age) => Date.now() - Number.parseInt(age, 10) * UNIT_MS[age.slice(-1).toLowerCase() as keyof typeof UNIT_MS],
  );
const momentSchema = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);

const flagsSchema = z.object({
  "--user": emailSchema.optional(),
  "--since": z
    .string()
    .trim()
    .toUpperCase()
    .refine((since) => ageSchema.or(momentSchema).safeParse(since).success, SINCE_RULE)
    .transform((since) => new Date(ageSchema.safeParse(since).data ?? since))
    .optional(),
  "--limit": z.coerce.number(LIMIT_RULE).int(LIMIT_RULE).min(1, LIMIT_RULE).max(1_000_000, LIMIT_RULE),
});

interface IAuditOptions extends IOutputOptions {
  user?: string;
  since?: string;
  limit: string;
}

export function showAudit({ user, since, limit, json }: IAuditOptions): Promise<void> {
  const flags = parseInput(flagsSchema, { "--user": user, "--since": since, "--limit": limit });
  return withServices(async ({ audit }) => {
    const entries = await audit.list({ user: flags["--user"], since: flags["--since"], limit: flags["--limit"] });
    if (json) return printJson(entries);
    if (!entries.length) return printLine(user || since ? "No entry matches." : "The audit log is empty.");
    printTable(entries, {
      TIME: (entry) => entry.at.toISOString().replace(/\.\d+/, ""),
      WHO: (entry) => entry.actor ?? "-",
      ADDRESS: (entry) => entry.address ?? "-",
      ACTION: (entry) => entry.action,
      RESOURCE: (entry) => entry.resource ?? "-",
      OUTCOME: (entry) => entry.outcome,
      DETAILS: (entry) =>
        Object.entries(entry.details)
          .map(([name, value]) => `${name}=${quote(value)}`)
          .join(" "),
    });
  });
}

/** So that a value can neither pass for another field, nor hide or reorder text with invisible characters. */
function quote(value: string): string {
  return JSON.stringify(value).replace(
    /\p{C}/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
}
