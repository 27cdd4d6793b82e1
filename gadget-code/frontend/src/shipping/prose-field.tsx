import { type ComponentProps, type ReactNode, useId } from "react";

interface IProseFieldProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  label: string;
  onChange(value: string): void;
}

/** Ctrl+Enter submits its form. */
export function ProseField({ label, onChange, ...rest }: IProseFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="font-medium text-ink-soft text-xs">
        {label}
      </label>
      <textarea
        id={id}
        rows={4}
        className="control h-auto! py-1.5"
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key !== "Enter" || !(ctrlKey || metaKey)) return;
          currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
        }}
        {...rest}
      />
    </div>
  );
}
