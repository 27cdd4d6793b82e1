import type { ReactNode } from "react";
import { Link } from "react-router";
import { usePanelSearch } from "../panels/panel-address.ts";
import { VisibleText } from "../ui/visible-text.tsx";
import { ROW } from "./short-list.tsx";

interface IFileRowProps {
  path: string;
  panel: "changes" | "files";
  remark: string;
  tone: string;
}

export function FileRow({ path, panel, remark, tone }: IFileRowProps): ReactNode {
  const searchOf = usePanelSearch();
  return (
    <li>
      <Link to={searchOf(panel, { path })} title={path} className={`${ROW} hover:bg-hover`}>
        <span className="min-w-0 flex-1 truncate font-mono text-xs">
          <VisibleText text={path} />
        </span>
        <span className={`shrink-0 text-xs ${tone}`}>{remark}</span>
      </Link>
    </li>
  );
}
