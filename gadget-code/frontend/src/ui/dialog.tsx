import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button.tsx";
import { ErrorCallout } from "./callout.tsx";

interface IDialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus in it, and closes it on Escape. */
export function Dialog({ title, onClose, children }: IDialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={onClose}
      className="mx-auto mt-[12dvh] max-h-[80dvh] w-120 max-w-[calc(100vw-1.5rem)] animate-appear rounded-xl border border-line-strong bg-raised p-5 text-ink shadow-float backdrop:bg-scrim max-sm:mt-4 max-sm:max-h-[calc(100dvh-2rem)]"
    >
      <h2 id={titleId} className="wrap-anywhere mb-4 pr-8 font-semibold text-base">
        {title}
      </h2>
      {children}
      {/* Last, so that focus starts in the first field. */}
      <Button
        variant="quiet"
        size="icon"
        icon={X}
        aria-label="Close"
        className="absolute top-4 right-4"
        onClick={onClose}
      />
    </dialog>,
    document.body,
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-1 flex justify-end gap-2">{children}</div>;
}

interface IFormDialogProps extends IDialogProps {
  submitLabel: string;
  canSubmit?: boolean;
  /** For a form that another step replaces. */
  staysOpen?: boolean;
  /** The dialog closes when this succeeds, and otherwise shows the error and keeps what was typed. */
  onSubmit(): Promise<unknown>;
}

export function FormDialog({
  submitLabel,
  canSubmit = true,
  staysOpen,
  onSubmit,
  children,
  ...dialog
}: IFormDialogProps): ReactNode {
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: staysOpen ? undefined : dialog.onClose });
  return (
    <Dialog {...dialog}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        {children}
        <ErrorCallout error={submit.error} />
        <DialogActions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isBusy={submit.isPending} disabled={!canSubmit}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
