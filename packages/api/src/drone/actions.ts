import { z } from "zod";
import {
  actionChoiceSchema,
  actionListSchema,
  actionOutputSchema,
  actionSchema,
  actionStartSchema,
  outputQuerySchema,
} from "../actions.ts";
import { inCheckout, inSandbox, preparationSchema } from "../checkout-spec.ts";
import { doneSchema, idSchema } from "../common.ts";

export const actionRequests = {
  listActions: { input: inCheckout, output: actionListSchema },
  startAction: { input: inSandbox.extend(actionStartSchema.shape), output: actionSchema },
  stopAction: { input: inCheckout.extend(actionChoiceSchema.shape), output: doneSchema },
  readActionOutput: { input: inCheckout.extend(outputQuerySchema.shape), output: actionOutputSchema },
  /** The project's settings have changed. */
  takePreparation: {
    input: z.object({ sessionIds: z.array(idSchema), preparation: preparationSchema }),
    output: doneSchema,
  },
} as const;
