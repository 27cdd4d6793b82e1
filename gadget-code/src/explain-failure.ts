import { GadgetError } from "@gadget/api";
import type { Logger } from "pino";
import { isDatabaseFull, isDatabaseOutage } from "./database/errors.ts";

/** Turns whatever was thrown into an error that is safe to send. A fault of ours is logged, and stays here. */
export function explainFailure(error: unknown, logger: Logger): GadgetError {
  if (error instanceof GadgetError) return error;
  if (isDatabaseFull(error)) {
    return new GadgetError("disk_full", "The database's disk is full. Free some space on it, and work goes on.");
  }
  if (isDatabaseOutage(error)) {
    return new GadgetError("unavailable", "The service cannot reach its database just now. Try again in a moment.");
  }
  // Express and its body parsers mark what is the client's fault with a status.
  if (error instanceof Error && "status" in error && typeof error.status === "number" && error.status < 500) {
    return error.status === 413
      ? new GadgetError("too_large", "The request is over this route's size limit. Send less at a time.")
      : new GadgetError("invalid", `The request could not be read: ${error.message}`);
  }
  logger.error(error, "Unexpected failure");
  return new GadgetError("internal", "The service hit a fault of its own. Its log has the details.");
}
