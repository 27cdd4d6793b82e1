import type { IChatSession, IChatSessionChanges } from "@gadget/api";
import { ArrowRightLeft, Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { PolicyField } from "../approvals/policy-field.tsx";
import { DroneStatus } from "../drones/drone-status.tsx";
import type { IPanelProps } from "../panels/panel-props.ts";
import { ModelSelector } from "../providers/model-fields.tsx";
import { findModel, useProviders } from "../providers/models.ts";
import { projectPath } from "../service/addresses.ts";
import { useDrones, useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { countOf } from "../ui/format.ts";
import { Fact } from "../ui/marks.tsx";
import { Loaded } from "../ui/states.tsx";
import { ContextGauge } from "./context-gauge.tsx";
import { MoveDialog, SettingsDialog } from "./dialogs.ts";
import { EffortField, FallbackField } from "./model-options.tsx";
import { ModeField } from "./modes.tsx";
import { SessionStats } from "./session-stats.tsx";

export function SessionSidebar({ session, reader }: IPanelProps): ReactNode {
  const providers = useProviders(session.drone).data ?? [];
  const [isEditing, setIsEditing] = useState(false);
  return (
    <aside aria-label="Session" className="min-w-0 flex-1 divide-y overflow-y-auto bg-panel">
      <div className="p-4 pt-2">
        <div className="-mr-2 flex items-start gap-1">
          <h2 className="wrap-anywhere line-clamp-2 flex-1 pt-1 font-medium max-sm:pt-2">{session.name}</h2>
          <IconButton
            icon={Settings}
            label="Session settings"
            disabled={session.status === "archived"}
            onClick={() => setIsEditing(true)}
          />
        </div>
        <div className="-mr-2 mb-3 flex items-center justify-between text-ink-faint">
          <span className="font-mono text-2xs">ID {session._id}</span>
          <CopyButton text={session._id} label="Copy ID" />
        </div>
        <Selectors session={session} />
      </div>
      <ContextGauge session={session} reader={reader} />
      <SessionStats session={session} reader={reader} />
      <Whereabouts session={session} />
      {isEditing && <SettingsDialog session={session} providers={providers} onClose={() => setIsEditing(false)} />}
    </aside>
  );
}

function Selectors({ session }: { session: IChatSession }): ReactNode {
  const { api, queryClient } = useServices();
  const providers = useProviders(session.drone);
  const update = useAction(async (body: IChatSessionChanges) => {
    queryClient.setQueryData(["session", session._id], await api.updateChatSession({ id: session._id, body }));
  });
  const saved = {
    providerId: session.provider,
    selectedModel: session.selectedModel,
    effort: session.effort,
    fallback: session.fallback,
    mode: session.mode,
    approvals: session.approvals,
  };
  const { effort, fallback, mode, approvals, ...choice } = { ...saved, ...(update.isPending && update.variables) };
  const disabled = session.status === "archived";
  return (
    <div className="flex flex-col gap-3">
      <Loaded query={providers}>
        {(all) => (
          <>
            <ModelSelector providers={all} choice={choice} disabled={disabled} onChange={update.mutate} />
            {findModel(all, choice)?.capabilities.hasThinking && (
              <EffortField
                value={effort}
                disabled={disabled}
                onChange={(picked) => update.mutate({ effort: picked })}
              />
            )}
            <FallbackField
              providers={all}
              selected={{ provider: choice.providerId, llm: choice.selectedModel }}
              value={fallback}
              disabled={disabled}
              onChange={(picked) => update.mutate({ fallback: picked })}
            />
          </>
        )}
      </Loaded>
      <ModeField mode={mode} disabled={disabled} onChange={(picked) => update.mutate({ mode: picked })} />
      <PolicyField
        approvals={approvals}
        disabled={disabled}
        onChange={(picked) => update.mutate({ approvals: picked })}
      />
      {update.isSuccess && (
        <p role="status" className="text-brand-ink text-xs">
          Saved. It applies from your next prompt.
        </p>
      )}
    </div>
  );
}

function Whereabouts({ session }: { session: IChatSession }): ReactNode {
  const project = useProject(session.project);
  const drones = useDrones().data;
  const drone = drones?.find(({ _id }) => _id === session.drone);
  const [isMoving, setIsMoving] = useState(false);
  return (
    <div className="px-4 py-3">
      <dl>
        <Fact name="Project">
          <Link to={projectPath(session.project)} className="truncate hover:underline">
            {project?.name}
          </Link>
        </Fact>
        <Fact name="Branch">
          <span className="code truncate" title={session.branch}>
            {session.branch}{" "}
          </span>
          <span className="-mr-2 ml-auto flex">
            <CopyButton text={session.branch} label="Copy branch" />
          </span>
        </Fact>
        {(session.baseCommit ?? session.baseBranch) && (
          <Fact name="From">
            <span className="code truncate">{session.baseCommit?.slice(0, 7) ?? session.baseBranch}</span>
          </Fact>
        )}
        <Fact name="Unshipped">{countOf(session.unshippedFiles, "file")}</Fact>
        <Fact name="Drone">
          <span className="truncate">{drone?.name ?? (drones && session.drone ? "No longer shared" : "None")}</span>
          {drone && <DroneStatus drone={drone} />}
        </Fact>
      </dl>
      {session.status === "active" && (
        <Button icon={ArrowRightLeft} className="mt-3 w-full" onClick={() => setIsMoving(true)}>
          Move to another drone
        </Button>
      )}
      {isMoving && <MoveDialog session={session} onClose={() => setIsMoving(false)} />}
    </div>
  );
}
