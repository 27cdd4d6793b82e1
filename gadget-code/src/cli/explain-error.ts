import { GadgetError, messageOf } from "@gadget/api";
import { isDatabaseFull, isDatabaseOutage } from "../database/errors.ts";
import { printable } from "./output.ts";

/** One line: the cause and the next step. */
export function explainError(error: unknown): string {
  const cause = printable(messageOf(error));
  return error instanceof GadgetError ? cause : `${cause.replace(/\.$/, "")}. ${nextStep(error)}`;
}

function nextStep(error: unknown): string {
  const { code, path } = Object(error) as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT" || isDatabaseFull(error)) return "Free some disk space and try again.";
  if (isDatabaseOutage(error)) return "Check that MongoDB is running, and try again.";
  if (path) return "Check that GADGET_HOME names a folder that you can write to.";
  if (error instanceof Error && error.name === "MongoServerError") return "Check GADGET_MONGODB_URL and its rights.";
  return "This is a fault in Gadget Code: please report it with the command that you ran.";
}
