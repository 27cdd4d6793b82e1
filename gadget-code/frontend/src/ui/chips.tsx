import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface IChipsProps {
  label?: string;
  names: string[];
  onRemove(name: string): void;
}

/** Short pieces of code, each of which can be removed. */
export function Chips({ label, names, onRemove }: IChipsProps): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5 empty:hidden">
      {names.map((name) => (
        <li key={name} className="flex min-w-0 items-center rounded-md border bg-hover pl-2">
          <span className="code wrap-anywhere min-w-0">{name}</span>
          <Button
            variant="quiet"
            size="icon"
            icon={X}
            aria-label={`Remove ${name}`}
            className="sm:size-6"
            onClick={() => onRemove(name)}
          />
        </li>
      ))}
    </ul>
  );
}
