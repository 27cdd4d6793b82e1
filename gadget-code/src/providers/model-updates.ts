// Each way in which a provider's models change, as a pure function. `Providers` applies one to the stored list.
import type { IAiModel } from "@gadget/api";

export type IModelSettings = NonNullable<IAiModel["settings"]>;
export type ILearned = NonNullable<IAiModel["learned"]>;
export type ITrial = NonNullable<IAiModel["trial"]>;
/** Null takes a setting away. */
export type ISettingChanges = { [Name in keyof IModelSettings]?: number | null };

/** The models that a server lists now, each with what was set, learned and tested before. */
export function withListing(known: readonly IAiModel[], listed: readonly IAiModel[]): IAiModel[] {
  const knownById = new Map(known.map((model) => [model.id, model]));
  return listed.map((model) => {
    const before = knownById.get(model.id);
    if (!before) return model;
    const kept = { ...model, settings: before.settings, learned: before.learned, trial: before.trial };
    // An overflow corrected the earlier report. It says nothing against a new one.
    const isNewWindow = model.contextWindow !== undefined && model.contextWindow !== before.contextWindow;
    return isNewWindow ? withLearned(kept, { contextWindow: undefined }) : kept;
  });
}

/** Setting or unsetting the window also forgets a learned one, which is the way to undo that. */
export function withSettings(model: IAiModel, changes: ISettingChanges): IAiModel {
  const changed = { ...model, settings: filled<IModelSettings>({ ...model.settings, ...changes }) };
  const touchesWindow = "contextWindow" in changes || "numCtx" in changes;
  return touchesWindow ? withLearned(changed, { contextWindow: undefined }) : changed;
}

export function withTrial(model: IAiModel, trial: ITrial): IAiModel {
  return withLearned({ ...model, trial }, { callStyle: undefined });
}

export function withLearned(model: IAiModel, facts: ILearned): IAiModel {
  return { ...model, learned: filled<ILearned>({ ...model.learned, ...facts }) };
}

/** The fields that have a value, or nothing if none has. */
function filled<Fields>(fields: { [Name in keyof Fields]: Fields[Name] | null }): Fields | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Fields) : undefined;
}
