import type { IProject } from "@gadget/api";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Callout } from "../ui/callout.tsx";
import { useTitle } from "../ui/use-title.ts";

interface IFrameProps {
  project: IProject;
  title: string;
  back: { path: string; label: string };
  actions: ReactNode;
  children: ReactNode;
}

export function Frame({ project, title, back, actions, children }: IFrameProps): ReactNode {
  useTitle(title);
  return (
    <div className="min-w-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-3xl flex-col gap-6 px-6 py-10 max-sm:px-4 max-sm:py-4">
        <div>
          <Link to={back.path} className="-ml-1 inline-flex max-w-full items-center py-1 text-ink-faint hover:text-ink">
            <ChevronLeft /> <span className="truncate">{back.label}</span>
          </Link>
          <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
            <h1 className="wrap-anywhere grow font-semibold text-xl tracking-tight">{title}</h1>
            <div className="flex items-center gap-2">{actions}</div>
          </div>
        </div>
        {project.status === "archived" && (
          <Callout tone="warning">This project is archived, so no run can start. Unarchive it first.</Callout>
        )}
        {children}
      </div>
    </div>
  );
}
