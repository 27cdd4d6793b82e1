import { z } from "zod";
import { inCheckout, inSandbox } from "../checkout-spec.ts";
import { doneSchema } from "../common.ts";
import { terminalChoiceSchema, terminalSchema } from "../terminals.ts";

export const inTerminal = inCheckout.extend(terminalChoiceSchema.shape);

export const terminalRequests = {
  listTerminals: { input: inCheckout, output: z.object({ terminals: z.array(terminalSchema) }) },
  openTerminal: { input: inSandbox, output: terminalSchema },
  closeTerminal: { input: inTerminal, output: doneSchema },
} as const;
