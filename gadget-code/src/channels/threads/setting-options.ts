// What a person can choose for a thread, and what they get without choosing.
import { canChat, type IAiProvider, type IModelChoice, likeliestOf, modeSchema } from "@gadget/api";
import { digestOf } from "../delivery/derived-ids.ts";
import type { SettingName } from "./commands.ts";
import type { INamed } from "./match-options.ts";
import type { IThreadParts } from "./parts.ts";
import type { ISettings } from "./thread-model.ts";

export interface IOption extends INamed {
  change: Partial<ISettings>;
}

type IParts = Pick<IThreadParts, "projects" | "providers" | "sessions">;

const RECENT_SESSIONS = 50;

export const IF_NONE = {
  project: "You have no project. Add one in the IDE.",
  model: "There is no model to use. An admin can add some with: gadget-code provider add",
};

export async function optionsFor(parts: IParts, userId: string, name: SettingName): Promise<IOption[]> {
  switch (name) {
    case "project": {
      const active = (await parts.projects.list(userId)).filter(({ status }) => status === "active");
      return active.map(({ _id, name }) => ({ id: _id, names: [name], change: { project: _id } }));
    }
    case "model": {
      const providers = await chatProvidersOf(parts, userId);
      return providers.flatMap(({ _id, name, models }) =>
        models.map(({ id }): IOption => {
          const model = { provider: _id, llm: id };
          const full = `${name}/${id}`;
          return { id: idOfModel(model), names: providers.length > 1 ? [full, id] : [id, full], change: { model } };
        }),
      );
    }
    case "mode":
      return modeSchema.options.map((mode) => ({ id: mode, names: [mode], change: { mode } }));
    case "approvals":
      return (["ask", "auto"] as const).map((approvals) => ({
        id: approvals,
        names: [approvals],
        change: { approvals },
      }));
  }
}

/** The id of the option that `settings` has. */
export function chosenIdOf(settings: ISettings, name: SettingName): string | undefined {
  return name === "model" ? settings.model && idOfModel(settings.model) : settings[name];
}

/** The project and model that the person last worked with. A schedule's or a script's runs come second. */
export async function defaultsFor(parts: IParts, userId: string): Promise<ISettings> {
  const [{ items }, projects, providers] = await Promise.all([
    parts.sessions.list(userId, { status: "active", limit: RECENT_SESSIONS }),
    parts.projects.list(userId),
    chatProvidersOf(parts, userId),
  ]);
  const recent = [...items.filter(({ approvals }) => approvals !== "unattended"), ...items];
  const newest = projects.filter(({ status }) => status === "active").sort((a, b) => +b.createdAt - +a.createdAt);
  const used = recent.find(({ provider, selectedModel }) =>
    providers.some(({ _id, models }) => _id === provider && models.some(({ id }) => id === selectedModel)),
  );
  const provider = used?.provider ?? providers[0]?._id;
  const llm = used?.selectedModel ?? likeliestOf(providers[0]?.models ?? [])?.id;
  return {
    project: recent[0]?.project ?? newest[0]?._id,
    model: provider && llm ? { provider, llm } : undefined,
    mode: "build",
    approvals: "auto",
  };
}

function idOfModel({ provider, llm }: IModelChoice): string {
  return digestOf(provider, llm);
}

async function chatProvidersOf({ providers }: IParts, userId: string): Promise<IAiProvider[]> {
  return (await providers.listFor(userId))
    .map((provider) => ({ ...provider, models: provider.models.filter(canChat) }))
    .filter(({ enabled, models }) => enabled && models.length > 0);
}
