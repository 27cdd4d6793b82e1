import clsx from "clsx";
import { File, Folder, FoldVertical, GraduationCap, type LucideIcon, SquareSlash } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "../ui/button.tsx";
import type { ICompletion } from "./use-completion.ts";
import type { ISuggestion } from "./use-suggestions.ts";

const ICONS: Record<ISuggestion["kind"], LucideIcon> = {
  file: File,
  folder: Folder,
  skill: GraduationCap,
  prompt: SquareSlash,
  command: FoldVertical,
};

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

/** Focus stays in the text box, which names the active option as `${id}-${index}`. */
export function CompletionList({ id, completion }: { id: string; completion: ICompletion }): ReactNode {
  const { target, items, activeIndex, problem, pick } = completion;
  return (
    <div
      onMouseDownCapture={(event) => event.preventDefault()}
      className="absolute inset-x-0 bottom-full z-20 mb-2 overflow-hidden rounded-lg border border-line-strong bg-raised shadow-float"
    >
      <div
        id={id}
        role="listbox"
        tabIndex={-1}
        aria-label={target?.kind === "file" ? "Matching files" : "Commands"}
        className="max-h-[min(18rem,30dvh)] scroll-py-1 overflow-y-auto p-1 sm:border-b empty:hidden"
      >
        {items.map((item, index) => {
          const Icon = ICONS[item.kind];
          return (
            <button
              key={item.text}
              ref={index === activeIndex ? reveal : undefined}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === activeIndex}
              className="flex h-7 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-hover aria-selected:bg-brand/15 max-sm:h-9"
              onClick={() => pick(item)}
            >
              <Icon className="text-ink-faint" />
              <span className="max-w-3/4 shrink-0 truncate">{item.label}</span>{" "}
              <span className="truncate text-ink-faint text-xs">{item.detail}</span>
            </button>
          );
        })}
      </div>
      <p
        role="status"
        className={clsx(
          "wrap-anywhere flex items-center gap-2 px-3 py-1.5 text-xs",
          problem ? "text-warn" : "text-ink-faint",
          // A phone has none of the keys that it would then name.
          items.length > 0 && !problem && "max-sm:hidden",
        )}
      >
        <Status {...completion} />
      </p>
    </div>
  );
}

function Status({ target, items, activeIndex, isLoading, problem }: ICompletion): ReactNode {
  const isFile = target?.kind === "file";
  if (problem) return `${isFile ? "Files" : "Templates and skills"} cannot be listed. ${problem}`;
  if (isLoading && (items.length === 0 || !isFile)) {
    return (
      <>
        <Spinner /> Looking in the checkout…
      </>
    );
  }
  if (items.length === 0) return `No ${isFile ? "file or folder" : "command"} matches. Esc closes this.`;
  return `↑↓ to choose · Enter to pick${items[activeIndex]?.kind === "folder" ? " · Tab to look inside" : ""} · Esc to close`;
}
