import clsx from "clsx";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "./button.tsx";

/** Not `navigator.clipboard`, which does not exist on a page served over plain HTTP. */
function copyText(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  // Beside the button, because nothing outside an open dialog can be selected.
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setIsCopied(false), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <Button
      variant="quiet"
      size="icon"
      icon={isCopied ? Check : Copy}
      aria-label={isCopied ? "Copied" : label}
      onClick={(event) => setIsCopied(copyText(text, event.currentTarget))}
    />
  );
}

interface ICommandLineProps {
  command: string;
  copyLabel?: string;
  /** For one that is meant to be copied rather than read. A cut line shows that there is more. */
  isLong?: boolean;
}

export function CommandLine({ command, copyLabel = "Copy command", isLong }: ICommandLineProps): ReactNode {
  return (
    <div className="flex items-start gap-2 rounded-lg border bg-panel p-1 pl-3">
      <code
        className={clsx(
          "code wrap-anywhere my-1 min-w-0 flex-1 select-all self-center",
          isLong && "max-h-13 overflow-y-auto break-all",
        )}
      >
        {command}
      </code>
      <CopyButton text={command} label={copyLabel} />
    </div>
  );
}
