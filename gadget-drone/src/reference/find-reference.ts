import type { IWork } from "../work/work.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { CheckoutIndex, type IReference } from "./checkout-index.ts";

/** Made on first use, and gone with their checkouts. */
const indexes = new WeakMap<ICheckout, CheckoutIndex>();

/** Searches the checkout's files as they are now, and the project's documents. */
export function findReference(work: IWork, query: string, signal: AbortSignal): Promise<IReference> {
  const index = indexes.get(work.open.checkout) ?? new CheckoutIndex();
  indexes.set(work.open.checkout, index);
  return index.find(work, query, signal);
}
