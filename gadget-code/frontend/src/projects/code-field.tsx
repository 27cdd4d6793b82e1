import { type ReactNode, useId } from "react";

interface ICodeFieldProps {
  label: string;
  hint?: string;
  placeholder: string;
  rows: number;
  value: string;
  onChange(value: string): void;
}

export function CodeField({ label, hint, rows, onChange, ...rest }: ICodeFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="font-medium text-ink-soft text-xs">
        {label}
      </label>
      <textarea
        id={id}
        aria-describedby={`${id}-hint`}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        className="control code field-sizing-content h-auto! max-h-64 py-1.5 max-sm:text-[1rem]"
        rows={rows}
        style={{ minHeight: `calc(${rows}lh + 0.875rem)` }}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      <p id={`${id}-hint`} className="text-ink-faint text-xs empty:hidden">
        {hint}
      </p>
    </div>
  );
}
