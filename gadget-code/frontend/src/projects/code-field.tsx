import type { ReactNode } from "react";
import { TextAreaField } from "../ui/fields.tsx";

interface ICodeFieldProps {
  label: string;
  hint?: string;
  placeholder: string;
  rows: number;
  value: string;
  onChange(value: string): void;
}

export function CodeField(props: ICodeFieldProps): ReactNode {
  return (
    <TextAreaField
      {...props}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      className="code field-sizing-content max-h-64 max-sm:text-[1rem]"
      style={{ minHeight: `calc(${props.rows}lh + 0.875rem)` }}
    />
  );
}
