import type { IShipStatus } from "@gadget/api";
import { ExternalLink, GitPullRequestArrow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { useServices } from "../service/services.ts";
import { useStoredText } from "../storage/use-stored-text.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { SelectField, TextAreaField, TextField } from "../ui/fields.tsx";
import { Step } from "./step.tsx";
import { type IStepProps, useShipAction, useTyped } from "./use-shipping.ts";

type Forge = IShipStatus["forges"][number];

function OutsideLink({ href, isNext, children }: { href: string; isNext?: boolean; children: ReactNode }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className={`${buttonClass(isNext ? "primary" : "plain")} self-start`}
    >
      {children} <ExternalLink />
    </a>
  );
}

function PullRequestForm({
  session,
  project,
  status,
  isNext,
  forge,
  onDone,
}: IStepProps & { forge: Forge; onDone(): void }): ReactNode {
  const { api } = useServices();
  const [typedTitle, setTitle] = useTyped(session._id, "title");
  const [typedBody, setBody] = useTyped(session._id, "body");
  const subjects = status.commits.items
    .map(({ subject }) => subject)
    .filter((subject) => !subject.startsWith("Merge "));
  const title = typedTitle ?? subjects.at(-1) ?? session.name;
  const body = typedBody ?? (subjects.length > 1 ? `- ${subjects.toReversed().join("\n- ")}` : "");
  const open = useShipAction(
    session._id,
    async () => {
      const { isNew, number } = await api.openPullRequest({ id: session._id, body: { forge: forge.id, title, body } });
      if (!isNew) toast(`#${number} was open already. Its title and description are unchanged.`);
    },
    () => {
      setTitle(undefined);
      setBody(undefined);
      onDone();
    },
  );
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        open.mutate();
      }}
    >
      <TextField label="Title" value={title} onChange={setTitle} maxLength={255} />
      <TextAreaField
        label="Description"
        hint={project.checkCommand ? "The check's result is put above it." : undefined}
        value={body}
        onChange={setBody}
      />
      <ErrorCallout error={open.error} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant={isNext ? "primary" : "plain"} isBusy={open.isPending} disabled={!title.trim()}>
          Open pull request
        </Button>
        <OutsideLink href={forge.compareUrl}>Compare page</OutsideLink>
      </div>
    </form>
  );
}

function stateOf({ status, project }: IStepProps): string {
  const { pushed, pullRequest, baseBranch, forges } = status;
  if (!pushed) return "After the push";
  if (pushed.branch === baseBranch) return `None is needed: the commits went straight to ${baseBranch}.`;
  if (pullRequest) return `Opened for ${pushed.branch}. Later pushes join it.`;
  if (forges.length === 0) return `Open one for ${pushed.branch} on the repository's own site.`;
  const advice = project.hasGitToken ? "" : ". With an https URL and a git token, the project could open it from here.";
  return `From ${pushed.branch} into ${baseBranch}${advice}`;
}

export function PullRequestStep(props: IStepProps): ReactNode {
  const { project, status, isNext } = props;
  const { pushed, pullRequest, baseBranch, forges } = status;
  const [chosen, choose] = useStoredText(`forge.${project._id}`);
  const [wantsAnother, setWantsAnother] = useState(false);
  const forge = forges.length === 1 ? forges[0] : forges.find(({ id }) => id === chosen);
  const isOpen = pushed && pushed.branch !== baseBranch && (!pullRequest || wantsAnother);

  return (
    <Step
      icon={GitPullRequestArrow}
      title="Pull request"
      state={stateOf(props)}
      isNext={isNext}
      isDone={pullRequest !== null}
    >
      {pullRequest && (
        <div className="flex flex-wrap gap-2">
          <OutsideLink href={pullRequest.url}>Pull request #{pullRequest.number}</OutsideLink>
          {!wantsAnother && (
            <Button variant="quiet" onClick={() => setWantsAnother(true)}>
              Open another…
            </Button>
          )}
        </div>
      )}
      {isOpen && forges.length > 1 && (
        <SelectField label="The repository's host runs" value={forge?.id ?? ""} onChange={choose}>
          <option value="" disabled>
            Choose…
          </option>
          {forges.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {isOpen &&
        forge &&
        (project.hasGitToken ? (
          <PullRequestForm {...props} forge={forge} onDone={() => setWantsAnother(false)} />
        ) : (
          <OutsideLink href={forge.compareUrl} isNext={isNext}>
            Compare page
          </OutsideLink>
        ))}
    </Step>
  );
}
