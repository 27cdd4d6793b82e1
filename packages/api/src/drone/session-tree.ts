import { inCheckout } from "../checkout-spec.ts";
import { checkpointSchema } from "../checkpoints.ts";

export const sessionTreeRequests = {
  /** Saves the checkout, and makes sure that it could become `to`. It changes no working file. */
  prepareSwitch: { input: inCheckout.extend({ to: checkpointSchema }), output: checkpointSchema },
} as const;
