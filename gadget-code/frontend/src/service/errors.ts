import { type ErrorCode, GadgetError } from "@gadget/api";

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof GadgetError && codes.includes(error.code);
}
