import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

interface IStepFrameProps {
  icon: LucideIcon;
  title: string;
  state: ReactNode;
  isNext: boolean;
  isDone: boolean;
  action?: ReactNode;
  children?: ReactNode;
}

export function Step({ icon: Icon, title, state, isNext, isDone, action, children }: IStepFrameProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const wasNext = useRef(isNext);
  // The button that finished the step before has gone, and the keyboard's focus with it.
  useEffect(() => {
    if (isNext && !wasNext.current && document.activeElement === document.body) heading.current?.focus();
    wasNext.current = isNext;
  }, [isNext]);

  return (
    <li aria-label={title} aria-current={isNext ? "step" : undefined} className="group flex gap-3">
      <div className="flex flex-col items-center">
        <div
          className={clsx(
            "flex size-7 shrink-0 items-center justify-center rounded-full border",
            isNext ? "border-brand bg-brand/15 text-brand-ink" : "bg-raised",
            !isNext && (isDone ? "text-good" : "text-ink-faint"),
          )}
        >
          {isDone && !isNext ? <Check /> : <Icon />}
        </div>
        <div className="my-1 w-px flex-1 bg-line group-last:hidden" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-3 pb-7">
        <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-2">
          <div className="min-w-0 grow basis-40 pt-1">
            <h3 ref={heading} tabIndex={-1} className="wrap-anywhere font-medium outline-0">
              {title}
            </h3>
            <p aria-live="polite" className="wrap-anywhere text-ink-faint">
              {state}
            </p>
          </div>
          {action}
        </div>
        {children}
      </div>
    </li>
  );
}
