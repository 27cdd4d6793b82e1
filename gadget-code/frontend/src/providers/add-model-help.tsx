import type { IProviderOffer } from "@gadget/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { itemsOf, useServiceInfo } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { Button, Spinner } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { CommandLine } from "../ui/copy.tsx";
import { Loaded } from "../ui/states.tsx";

export function AddModelHelp(): ReactNode {
  const { api, user } = useServices();
  const service = useServiceInfo();
  const offers = useQuery({
    queryKey: ["providerOffers"],
    queryFn: () => api.listProviderOffers(),
    select: itemsOf,
    enabled: user.isAdmin,
    refetchInterval: 2000,
  });
  return (
    <div className="flex flex-col gap-3">
      {offers.data?.map((offer) => (
        <Offer key={offer.apiType} offer={offer} />
      ))}
      <p className="text-ink-soft">
        {user.isAdmin ? "Run" : "Ask an admin to run"} one of these where Gadget Code was started: the same machine and
        folder.
      </p>
      <Loaded query={service}>
        {({ cliCommand }) => (
          <>
            <div>
              <p className="caption mb-1.5">Ollama</p>
              <CommandLine command={`${cliCommand} provider add "My Ollama" ollama http://localhost:11434`} />
            </div>
            <div>
              <p className="caption mb-1.5">OpenAI, or any compatible server</p>
              <CommandLine
                command={`${cliCommand} provider add "OpenAI" openai https://api.openai.com $OPENAI_API_KEY`}
              />
            </div>
          </>
        )}
      </Loaded>
      <p className="text-ink-soft">
        If Ollama is on your drone's machine, start the drone with <code className="font-mono">--ollama</code> instead.
      </p>
      <p className="flex items-center gap-2 text-ink-faint text-xs">
        <Spinner /> This page will notice when it has run.
      </p>
    </div>
  );
}

function Offer({ offer }: { offer: IProviderOffer }): ReactNode {
  const { api, queryClient } = useServices();
  const accept = useMutation({
    mutationFn: () => api.acceptProviderOffer({ body: { apiType: offer.apiType } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["providers"] }),
  });
  return (
    <>
      <div className="flex items-center gap-3 rounded-lg border border-brand/40 bg-brand/10 px-3 py-2.5">
        <div className="min-w-0 flex-1">
          <p className="font-medium">Found {offer.name}</p>
          <p className="wrap-anywhere text-ink-soft text-xs">
            {offer.baseUrl} · {offer.foundIn}
          </p>
        </div>
        <Button variant="primary" isBusy={accept.isPending} onClick={() => accept.mutate()}>
          Use {offer.name}
        </Button>
      </div>
      <ErrorCallout error={accept.error} />
    </>
  );
}
