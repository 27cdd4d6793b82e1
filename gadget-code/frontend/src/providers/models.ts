import type { IAiModel, IAiProvider, IList } from "@gadget/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useServices } from "../service/services.ts";

export interface IModelChoice {
  providerId: string;
  selectedModel: string;
}

/** The enabled providers, each with the models that can chat. While there is none, it keeps looking. */
export function useProviders(): UseQueryResult<IAiProvider[]> {
  const { api } = useServices();
  return useQuery({
    queryKey: ["providers"],
    queryFn: () => api.listProviders(),
    select: usableProviders,
    // The command line changes providers without telling the service, so no message announces it.
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data && usableProviders(state.data).length === 0 ? 2000 : false),
  });
}

function usableProviders({ items }: IList<IAiProvider>): IAiProvider[] {
  return items
    .map((provider) => ({ ...provider, models: provider.models.filter(canChat) }))
    .filter((provider) => provider.enabled && provider.models.length > 0);
}

function canChat({ capabilities }: IAiModel): boolean {
  return capabilities.canCallTools || capabilities.isInstructTuned;
}

export function findModel(providers: IAiProvider[], choice: IModelChoice): IAiModel | undefined {
  const provider = providers.find(({ _id }) => _id === choice.providerId);
  return provider?.models.find(({ id }) => id === choice.selectedModel);
}

export function defaultChoiceOf(provider: IAiProvider | undefined): IModelChoice {
  const model = provider?.models.find(({ capabilities }) => capabilities.canCallTools) ?? provider?.models[0];
  return { providerId: provider?._id ?? "", selectedModel: model?.id ?? "" };
}

export function flagOf(model: IAiModel): string {
  return model.capabilities.canCallTools ? "" : " · no tools";
}
