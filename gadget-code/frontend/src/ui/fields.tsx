import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

interface IFieldProps {
  label: string;
  hint?: ReactNode;
  value: string;
  onChange(value: string): void;
}

export function TextField({
  label,
  hint,
  onChange,
  ...rest
}: IFieldProps & Omit<ComponentProps<"input">, "onChange">): ReactNode {
  const id = useId();
  return (
    <FieldFrame id={id} label={label} hint={hint}>
      <input
        id={id}
        aria-describedby={`${id}-hint`}
        autoComplete="off"
        spellCheck={false}
        className="control"
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </FieldFrame>
  );
}

/** Ctrl+Enter submits its form. */
export function TextAreaField({
  label,
  hint,
  className,
  onChange,
  ...rest
}: IFieldProps & Omit<ComponentProps<"textarea">, "onChange">): ReactNode {
  const id = useId();
  return (
    <FieldFrame id={id} label={label} hint={hint}>
      <textarea
        id={id}
        aria-describedby={`${id}-hint`}
        rows={4}
        className={clsx("control h-auto! py-1.5", className)}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key !== "Enter" || !(ctrlKey || metaKey)) return;
          currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
        }}
        {...rest}
      />
    </FieldFrame>
  );
}

export function SelectField({
  label,
  hint,
  onChange,
  ...rest
}: IFieldProps & Omit<ComponentProps<"select">, "onChange">): ReactNode {
  const id = useId();
  return (
    <FieldFrame id={id} label={label} hint={hint}>
      <div className="relative">
        <select
          id={id}
          aria-describedby={`${id}-hint`}
          className="control appearance-none truncate pr-8"
          onChange={(event) => onChange(event.target.value)}
          {...rest}
        />
        <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-ink-faint" />
      </div>
    </FieldFrame>
  );
}

function FieldFrame({
  id,
  label,
  hint,
  children,
}: {
  id: string;
  label: string;
  hint: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      {children}
      <p id={`${id}-hint`} className="wrap-anywhere text-ink-faint text-xs empty:hidden">
        {hint}
      </p>
    </div>
  );
}

interface IChoiceFieldProps<Value> {
  label: string;
  hint?: ReactNode;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** Radio buttons, drawn as one segmented control. */
export function ChoiceField<Value extends string>({
  label,
  hint,
  choices,
  value,
  onChange,
}: IChoiceFieldProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="mb-1.5 field-label">{label}</legend>
      <div className="flex gap-0.5 rounded-md border border-line-strong bg-canvas p-0.5">
        {choices.map((choice) => (
          <label
            key={choice.value}
            className="relative flex h-6.5 flex-1 items-center justify-center rounded text-ink-soft outline-brand-ink hover:text-ink has-checked:bg-brand/15 has-checked:text-brand-ink has-focus-visible:outline-2 max-sm:h-9"
          >
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1.5 text-ink-faint text-xs">{hint}</p>}
    </fieldset>
  );
}
