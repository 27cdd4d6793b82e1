import type { IChangedFile } from "@gadget/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { FileName } from "./file-name.tsx";

interface IFileListProps {
  files: IChangedFile[];
  current: string | undefined;
  searchOf(path: string): string;
}

export function FileList({ files, current, searchOf }: IFileListProps): ReactNode {
  return (
    <nav
      aria-label="Changed files"
      className="@6xl:sticky top-0 @6xl:max-h-[100cqh] max-h-54 @6xl:w-68 shrink-0 @6xl:self-start overflow-y-auto @max-6xl:border-b p-1.5"
    >
      <ul>
        {files.map((file) => (
          <li key={file.path}>
            <Link
              replace
              to={{ search: searchOf(file.path) }}
              aria-current={file.path === current}
              className="flex h-6.5 items-center gap-2 rounded-md px-2 hover:bg-hover aria-[current=true]:bg-hover aria-[current=true]:[--color-ink-faint:var(--color-ink-soft)] max-sm:h-9"
            >
              <FileName file={file} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
