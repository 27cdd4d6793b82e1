import { explainError } from "../../cli/explain-error.ts";

export interface IFinding {
  check: string;
  /** A fault keeps something from working. A warning is worth a look. */
  status: "ok" | "warning" | "fault" | "skipped";
  /** What was found and, unless all is well, the next step. */
  message: string;
}

export type IVerdict = Omit<IFinding, "check">;

export const ok = (message: string): IVerdict => ({ status: "ok", message });
export const warning = (message: string): IVerdict => ({ status: "warning", message });
export const fault = (message: string): IVerdict => ({ status: "fault", message });
export const skipped = (message: string): IVerdict => ({ status: "skipped", message });

/** A check that throws is a fault of its own, and hides no other. */
export async function examine(check: string, run: () => Promise<IVerdict> | IVerdict): Promise<IFinding> {
  try {
    return { check, ...(await run()) };
  } catch (error) {
    return { check, ...fault(explainError(error)) };
  }
}
