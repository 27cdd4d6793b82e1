import type { ComponentProps, ReactNode } from "react";

interface ISwitchProps extends Omit<ComponentProps<"button">, "onChange"> {
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ isOn, onChange, children, ...rest }: ISwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      className="group flex h-7 shrink-0 items-center gap-2 rounded-md text-ink-soft outline-offset-2 disabled:opacity-45 max-sm:h-9"
      onClick={() => onChange(!isOn)}
      {...rest}
    >
      {children}
      <span className="w-7.5 rounded-full bg-line-strong p-0.5 transition-colors group-aria-checked:bg-brand">
        <span className="block size-3.5 rounded-full bg-on-brand transition-transform group-aria-checked:translate-x-3" />
      </span>
    </button>
  );
}
