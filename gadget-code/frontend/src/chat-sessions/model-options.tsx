import { type Effort, effortSchema, type IAiProvider, type IModelChoice, modelKey } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";

const EFFORTS: Record<Effort, string> = {
  default: "The model's default",
  off: "Off",
  low: "Low",
  medium: "Medium",
  high: "High",
};

interface IOptionProps<Value> {
  value: Value;
  disabled: boolean;
  onChange(value: Value): void;
}

export function EffortField({ onChange, ...field }: IOptionProps<Effort>): ReactNode {
  return (
    <SelectField label="Thinking effort" onChange={(value) => onChange(effortSchema.parse(value))} {...field}>
      {effortSchema.options.map((each) => (
        <option key={each} value={each}>
          {EFFORTS[each]}
        </option>
      ))}
    </SelectField>
  );
}

interface IFallbackFieldProps extends IOptionProps<IModelChoice | null> {
  providers: IAiProvider[];
  selected: IModelChoice;
}

export function FallbackField({ providers, selected, value, disabled, onChange }: IFallbackFieldProps): ReactNode {
  const key = value ? modelKey(value) : "";
  const offers = providers
    .flatMap(({ _id, name, models }) =>
      models.map((model) => ({ choice: { provider: _id, llm: model.id }, label: `${model.name} (${name})` })),
    )
    .filter(({ choice }) => modelKey(choice) !== modelKey(selected) || modelKey(choice) === key);
  if (offers.length === 0 && !value) return null;
  const isGone = value && !offers.some(({ choice }) => modelKey(choice) === key);
  return (
    <SelectField
      label="Fallback"
      hint={
        isGone ? (
          <span className="text-warn">This model is no longer offered. Choose another.</span>
        ) : (
          "Finishes a turn when the model keeps failing."
        )
      }
      disabled={disabled}
      value={key}
      onChange={(picked) => onChange(offers.find(({ choice }) => modelKey(choice) === picked)?.choice ?? null)}
    >
      <option value="">None</option>
      {isGone && <option value={key}>{value.llm} (unavailable)</option>}
      {offers.map(({ choice, label }) => (
        <option key={modelKey(choice)} value={modelKey(choice)}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
