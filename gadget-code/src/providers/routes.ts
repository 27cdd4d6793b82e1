import type { Handlers } from "../http/handlers.ts";
import { acceptOffer, type IProviderOffers, listOffers } from "./offers.ts";
import type { Providers } from "./providers.ts";

export function providerRoutes(
  providers: Providers,
  offers: IProviderOffers,
): Handlers<"listProviders" | "listProviderOffers" | "acceptProviderOffer"> {
  return {
    listProviders: async ({ user }) => ({ items: await providers.listFor(user._id), next: null }),
    listProviderOffers: async () => ({ items: await listOffers(providers, offers), next: null }),
    acceptProviderOffer: ({ body }) => acceptOffer(providers, offers, body.apiType),
  };
}
