import { type ChatSessionMode, modeSchema } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";

export const MODES: Record<ChatSessionMode, { label: string; purpose: string }> = {
  plan: { label: "Plan", purpose: "Studies the code and proposes a plan. Changes nothing." },
  build: { label: "Build", purpose: "Makes the change and checks it." },
  test: { label: "Test", purpose: "Writes and runs tests." },
  ship: { label: "Ship", purpose: "Reviews the changes, runs the checks, and commits." },
  dev: { label: "Dev", purpose: "Pairs with you, and changes code when you ask." },
};

interface IModeFieldProps {
  mode: ChatSessionMode;
  disabled?: boolean;
  onChange(mode: ChatSessionMode): void;
}

export function ModeField({ mode, disabled, onChange }: IModeFieldProps): ReactNode {
  return (
    <SelectField
      label="Mode"
      hint={MODES[mode].purpose}
      disabled={disabled}
      value={mode}
      onChange={(value) => onChange(modeSchema.parse(value))}
    >
      {modeSchema.options.map((each) => (
        <option key={each} value={each}>
          {MODES[each].label}
        </option>
      ))}
    </SelectField>
  );
}
