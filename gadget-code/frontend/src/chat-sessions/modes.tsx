import { type ChatSessionMode, modeSchema } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";

export const MODES: Record<ChatSessionMode, { label: string; purpose: string }> = {
  plan: { label: "Plan", purpose: "Reads the code and proposes a plan." },
  build: { label: "Build", purpose: "Makes the change and checks it." },
  test: { label: "Test", purpose: "Writes and runs tests." },
  ship: { label: "Ship", purpose: "Reviews the work and readies it for release." },
  dev: { label: "Dev", purpose: "Works on tooling and the development setup." },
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
