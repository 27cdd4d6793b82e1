import type { IChangedFile } from "@gadget/api";
import type { ReactNode } from "react";
import { LineCounts } from "../ui/marks.tsx";
import { VisibleText } from "../ui/visible-text.tsx";
import { statusOf } from "./file-facts.ts";

/** A file's status, path and counts, for a flex row. Its folder gives way before its name does. */
export function FileName({ file, children }: { file: IChangedFile; children?: ReactNode }): ReactNode {
  const { name, Icon, colour } = statusOf(file);
  const nameAt = file.path.lastIndexOf("/") + 1;
  return (
    <>
      <Icon role="img" aria-label={name} className={colour} />
      <span title={file.path} className="code flex min-w-0 flex-1">
        <span className="shrink-1000 truncate text-ink-faint">
          <VisibleText text={file.path.slice(0, nameAt)} />
        </span>
        <span className="truncate">
          <VisibleText text={file.path.slice(nameAt)} />
        </span>
      </span>
      {children} {file.added + file.removed > 0 && <LineCounts {...file} />}
    </>
  );
}
