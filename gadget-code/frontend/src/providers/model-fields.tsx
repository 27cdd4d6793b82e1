import type { IAiProvider } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";
import { ModelFacts, testResultOf } from "./model-facts.tsx";
import { defaultChoiceOf, findModel, type IModelChoice } from "./models.ts";

interface IModelFieldsProps {
  providers: IAiProvider[];
  choice: IModelChoice;
  onChange(choice: IModelChoice): void;
}

/** A provider, then one of its models. */
export function ModelFields({ providers, choice, onChange }: IModelFieldsProps): ReactNode {
  const provider = providers.find(({ _id }) => _id === choice.providerId);
  const model = findModel(providers, choice);
  return (
    <>
      <SelectField
        label="Provider"
        value={choice.providerId}
        onChange={(id) => onChange(defaultChoiceOf(providers.find(({ _id }) => _id === id)))}
      >
        {!provider && <option value={choice.providerId}>Unavailable provider</option>}
        {providers.map(({ _id, name }) => (
          <option key={_id} value={_id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Model"
        hint={<ModelFacts provider={provider} model={model} />}
        value={choice.selectedModel}
        onChange={(selectedModel) => onChange({ ...choice, selectedModel })}
      >
        {!model && <option value={choice.selectedModel}>{choice.selectedModel} (unavailable)</option>}
        {provider?.models.map((each) => (
          <option key={each.id} value={each.id}>
            {each.name + testResultOf(each)}
          </option>
        ))}
      </SelectField>
    </>
  );
}

/** Every provider's models in one list. */
export function ModelSelector({
  providers,
  choice,
  onChange,
  label = "Model",
  disabled,
}: IModelFieldsProps & { label?: string; disabled?: boolean }): ReactNode {
  const provider = providers.find(({ _id }) => _id === choice.providerId);
  const model = findModel(providers, choice);
  const value = `${choice.providerId} ${choice.selectedModel}`;
  return (
    <SelectField
      label={label}
      hint={<ModelFacts provider={provider} model={model} />}
      disabled={disabled}
      value={value}
      onChange={(picked) => {
        const space = picked.indexOf(" ");
        onChange({ providerId: picked.slice(0, space), selectedModel: picked.slice(space + 1) });
      }}
    >
      {!model && <option value={value}>{choice.selectedModel} (unavailable)</option>}
      {providers.flatMap((provider) =>
        provider.models.map((each) => (
          <option key={`${provider._id} ${each.id}`} value={`${provider._id} ${each.id}`}>
            {`${each.name} (${provider.name})${testResultOf(each)}`}
          </option>
        )),
      )}
    </SelectField>
  );
}
