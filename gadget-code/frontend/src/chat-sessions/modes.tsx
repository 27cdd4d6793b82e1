import { type ChatSessionMode, modeSchema } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";

export const MODES: Record<ChatSessionMode, { label: string; purpose: string }> = {
  plan: { label: "Plan", purpose: "Studies the code and writes a plan. Changes nothing." },
  build: { label: "Build", purpose: "Makes the whole change, and runs its tests." },
  test: { label: "Test", purpose: "Writes and runs tests. Asks before other edits." },
  ship: { label: "Ship", purpose: "Reviews, checks and commits. Asks before any edit." },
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
