import { type IProject, sourceKindOf } from "@gadget/api";
import { Archive, ArchiveRestore, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DroneStatus } from "../drones/drone-status.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { useProviders } from "../providers/models.ts";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { Dot, Fact, FactList } from "../ui/marks.tsx";
import { Section } from "../ui/section.tsx";
import { useTitle } from "../ui/use-title.ts";
import { PreparationButton } from "./preparation-button.tsx";
import { ArchiveProjectDialog, DeleteProjectDialog, EditProjectDialog } from "./project-dialogs.tsx";
import { UNCOMMITTED_WORK } from "./source.tsx";

const DIALOGS = { edit: EditProjectDialog, archive: ArchiveProjectDialog, delete: DeleteProjectDialog };

export function Overview({ project }: { project: IProject }): ReactNode {
  const { api } = useServices();
  const hasNoModel = useProviders().data?.length === 0;
  const unarchive = useAction(() => api.unarchiveProject({ id: project._id }));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  useTitle(project.name);

  return (
    <>
      {hasNoModel && (
        <Section title="Add a model first">
          <div className="p-4">
            <AddModelHelp />
          </div>
        </Section>
      )}
      <Section
        title="Repository"
        lead={sourceKindOf(project.gitUrl) === "local" && UNCOMMITTED_WORK}
        action={
          <Button size="small" icon={Pencil} onClick={() => setDialog("edit")}>
            Edit
          </Button>
        }
      >
        <RepositoryFacts project={project} />
      </Section>
      {/* On a narrow screen it would push the chat sessions out of sight. */}
      <div className="max-lg:hidden">
        <Section
          title="In every checkout"
          action={<PreparationButton project={project} label="Setup and actions" size="small" />}
        >
          <FactList>
            <CodeFact name="Setup" code={project.setupCommand} />
            <CodeFact name="Check" code={project.checkCommand} />
            <CodeFact name="Variables" code={project.variableNames.join(", ")} />
            <CodeFact name="Actions" code={project.actions.map(({ name }) => name).join(", ")} />
          </FactList>
        </Section>
      </div>
      <div className="flex flex-wrap gap-2">
        <div className="contents lg:hidden">
          <PreparationButton project={project} label="Setup and actions" />
        </div>
        {project.status === "active" ? (
          <Button icon={Archive} onClick={() => setDialog("archive")}>
            Archive
          </Button>
        ) : (
          <Button icon={ArchiveRestore} isBusy={unarchive.isPending} onClick={() => unarchive.mutate()}>
            Unarchive
          </Button>
        )}
        <Button variant="danger" icon={Trash2} onClick={() => setDialog("delete")}>
          Delete
        </Button>
      </div>
      {OpenDialog && <OpenDialog project={project} onClose={() => setDialog(undefined)} />}
    </>
  );
}

function RepositoryFacts({ project }: { project: IProject }): ReactNode {
  const drone = useDrones().data?.find(({ _id }) => _id === project.drone);
  return (
    <FactList>
      <CodeFact name="Slug" code={project.slug} />
      <CodeFact name="Git URL" code={project.gitUrl} whenEmpty="None: chat sessions start with no files" />
      {drone && (
        <Fact name="On disk of">
          <span className="truncate">{drone.name}</span>
          <DroneStatus drone={drone} />
        </Fact>
      )}
      <Fact name="Status">
        <Dot tone={project.status === "active" ? "good" : "off"} />
        <span className="capitalize">{project.status}</span>
      </Fact>
      <Fact name="Created">{dateAndTime(project.createdAt)}</Fact>
    </FactList>
  );
}

function CodeFact({ name, code, whenEmpty = "None" }: { name: string; code: string; whenEmpty?: string }): ReactNode {
  return (
    <Fact name={name}>
      {code ? (
        <span className="code wrap-anywhere line-clamp-3 whitespace-pre-wrap">{code}</span>
      ) : (
        <span className="text-ink-faint">{whenEmpty}</span>
      )}
    </Fact>
  );
}
