import { canChat, type IAiModel, type IAiProvider, type IList, likeliestOf } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useServices } from "../service/services.ts";

export interface IModelChoice {
  providerId: string;
  selectedModel: string;
}

/**
 * The enabled providers, each with the models that can chat. With `droneId`, other drones' own are left out. While
 * there is none, it keeps looking.
 */
export function useProviders(droneId?: string | null): UseQueryResult<IAiProvider[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["providers"],
    queryFn: () => api.listProviders(),
    select: (list) => usableProviders(list, droneId),
    // The command line changes providers without telling the service, so no message announces it.
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data && usableProviders(state.data, droneId).length === 0 ? 2000 : false),
  });
}

function usableProviders({ items }: IList<IAiProvider>, droneId?: string | null): IAiProvider[] {
  return items
    .filter(({ drone }) => !drone || !droneId || drone === droneId)
    .map((provider) => ({ ...provider, models: provider.models.filter(canChat) }))
    .filter((provider) => provider.enabled && provider.models.length > 0);
}

export function findModel(providers: IAiProvider[], choice: IModelChoice): IAiModel | undefined {
  const provider = providers.find(({ _id }) => _id === choice.providerId);
  return provider?.models.find(({ id }) => id === choice.selectedModel);
}

export function defaultChoiceOf(provider: IAiProvider | undefined): IModelChoice {
  return { providerId: provider?._id ?? "", selectedModel: likeliestOf(provider?.models ?? [])?.id ?? "" };
}
