import type { ReactNode } from "react";
import { folderOf, nameOf, ROOT } from "./paths.ts";

interface IFileToolbarProps {
  path: string;
  /** Such as its size or encoding. */
  detail?: string;
  children?: ReactNode;
}

export function FileToolbar({ path, detail, children }: IFileToolbarProps): ReactNode {
  return (
    <div className="flex h-9 shrink-0 items-center gap-0.5 border-b pr-1.5 pl-3 text-ink-faint text-xs max-sm:h-11">
      <p title={path} className="flex min-w-0 flex-1">
        {folderOf(path) !== ROOT && <span className="shrink-100 truncate">{folderOf(path)}/</span>}
        <span className="truncate text-ink-soft">{nameOf(path)}</span>
      </p>
      <span className="whitespace-nowrap px-1.5 @max-md:hidden">{detail}</span>
      {children}
    </div>
  );
}
