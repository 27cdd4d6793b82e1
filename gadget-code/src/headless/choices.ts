// Turns what a person typed into a project or a model. What there is only one of need not be named.
import { GadgetError, type IAiModel, type IAiProvider, type IModelChoice, type IProject } from "@gadget/api";

const LISTED = 12;

export interface IChosenModel {
  provider: IAiProvider;
  model: IAiModel;
  choice: IModelChoice;
  /** PROVIDER/NAME, which `--model` takes too. */
  label: string;
}

interface IKind<Item> {
  noun: "project" | "provider" | "model";
  /** Each way to name an item. One that matches hides those after it. */
  names: ((item: Item) => string)[];
  labelOf(item: Item): string;
  /** Tells apart items that share a name. */
  exactLabelOf(item: Item): string;
  ifNone: string;
}

const BY_ID_OR_NAME = {
  names: [({ _id }) => _id, ({ name }) => name],
  labelOf: ({ name }) => `“${name}”`,
  exactLabelOf: ({ _id, name }) => `${_id} (${name})`,
} satisfies Partial<IKind<{ _id: string; name: string }>>;

export function chooseProject(projects: IProject[], typed: string | undefined): IProject {
  const isAskedFor = ({ _id }: IProject): boolean => _id === typed;
  const candidates = projects.filter((project) => project.status === "active" || isAskedFor(project));
  return choose<IProject>(candidates, typed, {
    ...BY_ID_OR_NAME,
    names: [...BY_ID_OR_NAME.names, ({ slug }) => slug],
    noun: "project",
    ifNone: "You have no project. Add one in the IDE.",
  });
}

export function chooseModel(all: IAiProvider[], typed: { provider?: string; model?: string }): IChosenModel {
  const ifNone = "There is no model to use. An admin can add some with: gadget-code provider add";
  const providers =
    typed.provider === undefined
      ? all.filter(({ enabled }) => enabled)
      : [choose<IAiProvider>(all, typed.provider, { ...BY_ID_OR_NAME, noun: "provider", ifNone })];
  const models = providers.flatMap((provider) =>
    provider.models
      .filter(({ capabilities }) => typed.model !== undefined || !capabilities.hasEmbedding)
      .map((model) => ({
        provider,
        model,
        choice: { provider: provider._id, llm: model.id },
        label: `${provider.name}/${model.id}`,
      })),
  );
  return choose(models, typed.model, {
    noun: "model",
    names: [({ model }) => model.id, ({ label }) => label, ({ model }) => model.id.replace(/:latest$/, "")],
    labelOf: ({ label }) => `“${label}”`,
    exactLabelOf: ({ label }) => `“${label}”`,
    ifNone,
  });
}

function choose<Item>(items: Item[], typed: string | undefined, kind: IKind<Item>): Item {
  const { noun, labelOf, exactLabelOf } = kind;
  const [found, ...others] = typed === undefined ? items : matchesOf(items, typed, kind);
  if (found && others.length === 0) return found;
  if (items.length === 0) throw new GadgetError("not_found", kind.ifNone);
  const refuse = (problem: string, labels: string[]): GadgetError => {
    const more = labels.length > LISTED ? `, and ${labels.length - LISTED} more` : "";
    return new GadgetError(
      "invalid",
      `${problem} Give --${noun} one of: ${labels.slice(0, LISTED).join(", ")}${more}.`,
    );
  };
  if (typed === undefined) throw refuse(`There are several ${noun}s.`, items.map(labelOf));
  if (!found) throw refuse(`There is no ${noun} “${typed}”.`, items.map(labelOf));
  throw refuse(`Several ${noun}s are named “${typed}”.`, [found, ...others].map(exactLabelOf));
}

function matchesOf<Item>(items: Item[], typed: string, { names }: IKind<Item>): Item[] {
  const asTyped = (name: string): string => name.trim();
  const anyCase = (name: string): string => name.trim().normalize().toLowerCase();
  const rounds = [asTyped, anyCase].flatMap((fold) =>
    names.map((nameOf) => items.filter((item) => fold(nameOf(item)) === fold(typed))),
  );
  return rounds.find((matches) => matches.length > 0) ?? [];
}
