import { type IProject, sourceKindOf } from "@gadget/api";
import clsx from "clsx";
import { Archive, ArchiveRestore, Brain, CalendarClock, ChevronLeft, Pencil, ShieldCheck, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { DroneStatus } from "../drones/drone-status.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { useProviders } from "../providers/models.ts";
import { RecentRaces } from "../races/recent-races.tsx";
import { memoryPath, schedulesPath } from "../service/addresses.ts";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { Dot, Fact } from "../ui/marks.tsx";
import { Permissions } from "./permissions.tsx";
import { PreparationButton } from "./preparation-button.tsx";
import { ArchiveProjectDialog, DeleteProjectDialog, EditProjectDialog } from "./project-dialogs.tsx";
import { UncommittedWorkNote } from "./source.tsx";

const DIALOGS = { edit: EditProjectDialog, archive: ArchiveProjectDialog, delete: DeleteProjectDialog };

export function ProjectInspector({ project }: { project: IProject }): ReactNode {
  const { api } = useServices();
  const hasNoModel = useProviders().data?.length === 0;
  const unarchive = useAction(() => api.unarchiveProject({ id: project._id }));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const [showsPermissions, setShowsPermissions] = useState(false);
  const OpenDialog = dialog && DIALOGS[dialog];

  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-5 p-4 lg:px-8 lg:py-10">
      <div className="flex items-center gap-1">
        <Link to="/projects" aria-label="All projects" className={`${buttonClass("quiet", "icon")} -ml-2 lg:hidden`}>
          <ChevronLeft className="size-4" />
        </Link>
        <h1 className="wrap-anywhere font-semibold text-xl tracking-tight">{project.name}</h1>
      </div>
      <ProjectFacts project={project} />
      <UncommittedWorkNote project={project} />
      <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
        <Button icon={Pencil} onClick={() => setDialog("edit")}>
          Edit
        </Button>
        <PreparationButton project={project} label="Setup and actions" />
        <Link to={schedulesPath(project._id)} className={buttonClass()}>
          <CalendarClock /> Schedules
        </Link>
        <Link to={memoryPath(project._id)} className={buttonClass()}>
          <Brain /> Memory
        </Link>
        {project.status === "active" ? (
          <Button icon={Archive} onClick={() => setDialog("archive")}>
            Archive
          </Button>
        ) : (
          <Button icon={ArchiveRestore} isBusy={unarchive.isPending} onClick={() => unarchive.mutate()}>
            Unarchive
          </Button>
        )}
        <Button variant="danger" icon={Trash2} className="sm:ml-auto" onClick={() => setDialog("delete")}>
          Delete
        </Button>
      </div>
      {hasNoModel && (
        <div className="mt-3 rounded-lg border p-4">
          <h2 className="mb-2 font-medium">Add a model first</h2>
          <AddModelHelp />
        </div>
      )}
      <RecentRaces project={project} />
      {/* On a narrow screen they would push the chat sessions out of sight. */}
      <Button
        icon={ShieldCheck}
        aria-expanded={showsPermissions}
        className="lg:hidden"
        onClick={() => setShowsPermissions(!showsPermissions)}
      >
        {showsPermissions ? "Hide permissions" : "Show permissions"}
      </Button>
      <div className={clsx("lg:mt-3", !showsPermissions && "max-lg:hidden")}>
        <Permissions project={project} />
      </div>
      {OpenDialog && <OpenDialog project={project} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function ProjectFacts({ project }: { project: IProject }): ReactNode {
  const drone = useDrones().data?.find(({ _id }) => _id === project.drone);
  return (
    <dl className="divide-y rounded-lg border *:px-4 *:py-2.5">
      <Fact name="Slug">
        <span className="code wrap-anywhere">{project.slug}</span>
      </Fact>
      <Fact name="Git URL">
        {sourceKindOf(project.gitUrl) === "empty" ? (
          <span className="text-ink-soft">None: chat sessions start with no files</span>
        ) : (
          <span className="code wrap-anywhere">{project.gitUrl}</span>
        )}
      </Fact>
      {drone && (
        <Fact name="On disk of">
          <span className="truncate">{drone.name}</span> <DroneStatus drone={drone} />
        </Fact>
      )}
      <Fact name="Check">
        {project.checkCommand ? (
          <span className="code wrap-anywhere line-clamp-3 whitespace-pre-wrap">{project.checkCommand}</span>
        ) : (
          <span className="text-ink-soft">None: set one under Setup and actions</span>
        )}
      </Fact>
      <Fact name="Status">
        <Dot tone={project.status === "active" ? "good" : "off"} />
        <span className="capitalize">{project.status}</span>
      </Fact>
      <Fact name="Created">{dateAndTime(project.createdAt)}</Fact>
    </dl>
  );
}
