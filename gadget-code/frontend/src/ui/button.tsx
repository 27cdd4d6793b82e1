import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Tooltip } from "./tooltip.tsx";

const VARIANTS = {
  primary: "bg-brand text-on-brand not-disabled:hover:brightness-110",
  plain: "border border-line-strong bg-raised text-ink not-disabled:hover:border-ink-faint",
  quiet: "text-ink-soft not-disabled:hover:bg-hover not-disabled:hover:text-ink",
  danger: "border border-bad/40 text-bad not-disabled:hover:bg-bad/10",
};
const SIZES = { small: "h-6 px-2 text-xs max-sm:h-8", medium: "h-8 px-3 max-sm:h-10", icon: "size-7 max-sm:size-9" };

type Variant = keyof typeof VARIANTS;
type Size = keyof typeof SIZES;

/** For a link that should look like a button. */
export function buttonClass(variant: Variant = "plain", size: Size = "medium"): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium transition",
    "outline-offset-1 disabled:opacity-45 aria-disabled:opacity-70",
    VARIANTS[variant],
    SIZES[size],
  );
}

interface IButtonProps extends ComponentProps<"button"> {
  variant?: Variant;
  size?: Size;
  icon?: LucideIcon;
  isBusy?: boolean;
}

export function Button({ variant, size, icon: Icon, isBusy, className, children, ...rest }: IButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...rest}
      // Not `disabled`, which would take the keyboard's focus away.
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : rest.onClick}
      className={clsx(buttonClass(variant, size), className)}
    >
      {isBusy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: IButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Tooltip text={label}>
      <Button variant="quiet" size="icon" aria-label={label} {...rest} />
    </Tooltip>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="motion-safe:animate-spin" />;
}
