import { type Approvals, approvalsSchema } from "@gadget/api";
import type { ReactNode } from "react";
import { SelectField } from "../ui/fields.tsx";

const POLICIES: Record<Approvals, { label: string; meaning: string }> = {
  ask: { label: "Ask before every change", meaning: "Commands and file changes wait for you to allow them." },
  auto: { label: "Ask only when needed", meaning: "What stays inside the sandbox runs. The rest waits for you." },
  unattended: { label: "Never ask (unattended)", meaning: "What stays inside the sandbox runs. The rest is refused." },
};

interface IPolicyFieldProps {
  approvals: Approvals;
  disabled?: boolean;
  onChange(approvals: Approvals): void;
}

export function PolicyField({ approvals, disabled, onChange }: IPolicyFieldProps): ReactNode {
  return (
    <SelectField
      label="Approvals"
      hint={POLICIES[approvals].meaning}
      disabled={disabled}
      value={approvals}
      onChange={(value) => onChange(approvalsSchema.parse(value))}
    >
      {approvalsSchema.options.map((each) => (
        <option key={each} value={each}>
          {POLICIES[each].label}
        </option>
      ))}
    </SelectField>
  );
}
