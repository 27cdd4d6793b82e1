import { type ReactNode, useState } from "react";
import { ChoiceField, SelectField, TextField } from "../ui/fields.tsx";
import { CUSTOM_RANGE, type IUsageView, RANGES } from "./view.ts";

const UNITS = [
  { value: "tokens", label: "Tokens" },
  { value: "dollars", label: "Cost" },
] as const;

export function Filters({ view }: { view: IUsageView }): ReactNode {
  const { from, to } = view.query;
  function chooseRange(range: string): void {
    view.change(range === CUSTOM_RANGE ? { range: undefined, from, to } : { range, from: undefined, to: undefined });
  }
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-[repeat(3,minmax(0,10rem))_1fr]">
      <SelectField label="Range" value={view.range} onChange={chooseRange}>
        {RANGES.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value={CUSTOM_RANGE}>Custom</option>
      </SelectField>
      {view.range === CUSTOM_RANGE && (
        <div className="contents max-sm:*:order-last">
          <DayField label="From" day={from} onChange={(day) => view.change({ from: day })} />
          <DayField label="To" day={to} onChange={(day) => view.change({ to: day })} />
        </div>
      )}
      <div className="sm:col-start-4 sm:w-36 sm:justify-self-end">
        <ChoiceField label="Chart" choices={UNITS} value={view.unit} onChange={(unit) => view.change({ unit })} />
      </div>
    </div>
  );
}

/** While a date is typed it is empty, or in a year such as 0020, and that is kept from the address. */
function DayField({ label, day, onChange }: { label: string; day: string; onChange(day: string): void }): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      max="9999-12-31"
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={(value) => {
        setTyped(value);
        if (value >= "2000") onChange(value);
      }}
    />
  );
}
