import type { DroneRequestInput, DroneRequestName, DroneRequestOutput, ICheckpoint } from "@gadget/api";
import type { ICheckout, IOpenOptions } from "../workspace/workspace-api.ts";

export type RequestHandlers<Names extends DroneRequestName = DroneRequestName> = {
  [Name in Names]: (input: DroneRequestInput<Name>) => Promise<DroneRequestOutput<Name>>;
};

/** Outside a turn there is no log to tell of progress, and no Stop. */
export const UNWATCHED: IOpenOptions = { onActivity: () => undefined, signal: new AbortController().signal };

export async function save(checkout: ICheckout): Promise<ICheckpoint> {
  const checkpoint = await checkout.checkpoint();
  await checkout.upload(checkpoint);
  return checkpoint;
}
