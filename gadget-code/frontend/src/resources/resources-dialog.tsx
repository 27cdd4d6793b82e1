import { type IProject, type IResource, type IResourceList, resourceKey } from "@gadget/api";
import type { ReactNode } from "react";
import { useResources } from "../service/queries.ts";
import { Callout } from "../ui/callout.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { ResourceRow } from "./resource-row.tsx";

const KINDS: { kind: IResource["kind"]; title: string; file: string; purpose: string }[] = [
  { kind: "instructions", title: "Instructions", file: "AGENTS.md", purpose: "for rules that always apply" },
  { kind: "skill", title: "Skills", file: ".gadget/skills/NAME/SKILL.md", purpose: "for know-how, read when needed" },
  { kind: "prompt", title: "Templates", file: ".gadget/prompts/NAME.md", purpose: "for a prompt to send as /NAME" },
  { kind: "server", title: "MCP servers", file: ".mcp.json", purpose: "for more tools" },
];

interface IResourcesDialogProps {
  sessionId: string;
  project: IProject;
  onClose(): void;
}

export function ResourcesDialog({ sessionId, project, onClose }: IResourcesDialogProps): ReactNode {
  const query = useResources(sessionId);
  return (
    <Dialog title="Skills and instructions" onClose={onClose}>
      <Loaded query={query}>{(list) => <Resources {...list} project={project} />}</Loaded>
    </Dialog>
  );
}

function Resources({ items, problems, project }: IResourceList & { project: IProject }): ReactNode {
  return (
    <div className="-mt-2 flex flex-col gap-4">
      <p className="wrap-anywhere text-ink-faint">
        {items.length === 0
          ? "This repository offers its agents nothing yet. Add any of these files, or ask the agent to."
          : `What this repository offers its agents. A switch holds for all of ${project.name}, from the next turn.`}
      </p>
      {problems.length > 0 && <Callout tone="warning">{problems.join("\n\n")}</Callout>}
      {KINDS.map(({ kind, title, file, purpose }) => {
        const resources = items.filter((resource) => resource.kind === kind);
        return (
          <section key={kind} aria-label={title}>
            <h3 className="caption mb-1.5">{title}</h3>
            {resources.length === 0 ? (
              <p className="rounded-lg border border-dashed px-3 py-2 text-ink-faint">
                Add <code className="code text-ink-soft">{file}</code> {purpose}.
              </p>
            ) : (
              <ul className="divide-y rounded-lg border">
                {resources.map((resource) => (
                  <ResourceRow key={resourceKey(resource)} resource={resource} project={project} />
                ))}
              </ul>
            )}
          </section>
        );
      })}
    </div>
  );
}
