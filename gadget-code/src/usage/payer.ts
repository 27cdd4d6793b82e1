import type { IAiModel, IModelChoice } from "@gadget/api";

/** Whose a call is, and at what price. The names are kept, since usage outlasts its project and its provider. */
export interface IPayer extends IModelChoice {
  userId: string;
  projectId: string;
  projectName: string;
  providerName: string;
  prices: IAiModel["settings"];
}

export function payerOf(
  project: { _id: string; user: string; name: string },
  provider: { _id: string; name: string },
  { id, settings }: Pick<IAiModel, "id" | "settings">,
): IPayer {
  return {
    userId: project.user,
    projectId: project._id,
    projectName: project.name,
    provider: provider._id,
    providerName: provider.name,
    llm: id,
    prices: { inputPrice: settings?.inputPrice, outputPrice: settings?.outputPrice },
  };
}
