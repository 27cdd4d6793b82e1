import { DAY_MS, dayOf, firstOfMonth, GadgetError, type IUsageQuery } from "@gadget/api";

export interface IRange {
  from: string;
  to: string;
}

const LONGEST_DAYS = 1830;

export function rangeOf({ to = dayOf(Date.now()), from = firstOfMonth(to) }: IUsageQuery): IRange {
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (days < 1) {
    throw new GadgetError("invalid", `The range starts on ${from}, after its end on ${to}. Choose an earlier start.`);
  }
  if (days > LONGEST_DAYS) {
    throw new GadgetError("invalid", "A range can span five years at most. Choose a shorter one.");
  }
  return { from, to };
}
