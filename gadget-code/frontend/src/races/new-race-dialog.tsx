import {
  type Approvals,
  type ChatSessionMode,
  entrantLetter,
  type IAiProvider,
  type IProject,
  type IRaceHead,
  RACE_LIMITS,
  sourceKindOf,
} from "@gadget/api";
import { Plus, X } from "lucide-react";
import { nanoid } from "nanoid";
import { type ReactNode, useMemo, useState } from "react";
import { useNavigate } from "react-router";
import { PolicyField } from "../approvals/policy-field.tsx";
import { ModeField } from "../chat-sessions/modes.tsx";
import { CautionCallout } from "../drones/cautions.tsx";
import { useOwnOnlineDrones } from "../drones/ownership.ts";
import { BranchField } from "../projects/branch-field.tsx";
import { UncommittedWorkNote } from "../projects/source.tsx";
import { AddModelHelp } from "../providers/add-model-help.tsx";
import { ModelSelector } from "../providers/model-fields.tsx";
import { defaultChoiceOf, findModel, type IModelChoice, useProviders } from "../providers/models.ts";
import { racePath } from "../service/addresses.ts";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useStoredText } from "../storage/use-stored-text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { Dialog, FormDialog } from "../ui/dialog.tsx";
import { TextAreaField } from "../ui/fields.tsx";
import { Loaded } from "../ui/states.tsx";
import { raceKey, useRaces } from "./queries.ts";

const TITLE = "Start a race";

interface INewRaceProps {
  project: IProject;
  onClose(): void;
}

interface INewRaceFormProps extends INewRaceProps {
  providers: IAiProvider[];
  latest: IRaceHead | undefined;
}

export function NewRaceDialog(props: INewRaceProps): ReactNode {
  const providers = useProviders();
  const races = useRaces(props.project._id, 1);
  const hasNoModel = providers.data?.length === 0;
  if (providers.data?.length && races.data) {
    return <NewRaceForm {...props} providers={providers.data} latest={races.data[0]} />;
  }
  return (
    <Dialog title={hasNoModel ? "Add a model first" : TITLE} onClose={props.onClose}>
      <Loaded query={providers}>
        {() => (hasNoModel ? <AddModelHelp /> : <Loaded query={races}>{() => null}</Loaded>)}
      </Loaded>
    </Dialog>
  );
}

/** The last race's models, where they can still be chosen. */
function firstChoicesOf(providers: IAiProvider[], latest: IRaceHead | undefined): IModelChoice[] {
  const choices = (latest?.entrants ?? [])
    .map(({ provider, llm }) => ({ providerId: provider, selectedModel: llm }))
    .filter((choice) => findModel(providers, choice));
  while (choices.length < RACE_LIMITS.fewestEntrants) {
    choices.push(defaultChoiceOf(providers[choices.length] ?? providers[0]));
  }
  return choices;
}

function NewRaceForm({ project, providers, latest, onClose }: INewRaceFormProps): ReactNode {
  const { api, queryClient, user } = useServices();
  const navigate = useNavigate();
  const [prompt = "", setPrompt] = useStoredText(`race-prompt.${user._id}.${project._id}`);
  const [choices, setChoices] = useState(() => firstChoicesOf(providers, latest));
  const [mode, setMode] = useState<ChatSessionMode>("build");
  const [approvals, setApprovals] = useState<Approvals>("auto");
  const [branch, setBranch] = useState("");
  // Sent again unchanged, after an answer that was lost, it is the same race.
  const body = useMemo(() => {
    const models = choices.map(({ providerId, selectedModel }) => ({ provider: providerId, llm: selectedModel }));
    return { clientId: nanoid(), prompt, models, mode, approvals, baseBranch: branch.trim() || undefined };
  }, [prompt, choices, mode, approvals, branch]);

  async function start(): Promise<void> {
    const race = await api.createRace({ id: project._id, body });
    setPrompt(undefined);
    queryClient.setQueryData(raceKey(race._id), race);
    navigate(racePath(project._id, race._id), { replace: true });
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel="Start"
      canSubmit={prompt.trim() !== ""}
      staysOpen
      onSubmit={start}
      onClose={onClose}
    >
      <TextAreaField
        label="Prompt"
        placeholder="What every entrant is to do"
        value={prompt}
        onChange={(text) => setPrompt(text || undefined)}
      />
      <EntrantFields providers={providers} choices={choices} onChange={setChoices} />
      <details>
        <summary className="text-ink-soft text-xs">Mode, approvals and base branch</summary>
        <div className="mt-3 flex flex-col gap-4">
          <div className="grid gap-4 sm:grid-cols-2">
            <ModeField mode={mode} onChange={setMode} />
            <PolicyField approvals={approvals} onChange={setApprovals} />
          </div>
          {sourceKindOf(project.gitUrl) !== "empty" && (
            <BranchField project={project} branch={branch} onChange={setBranch} />
          )}
          <UncommittedWorkNote project={project} />
        </div>
      </details>
      <DroneNotes choices={choices} />
    </FormDialog>
  );
}

interface IEntrantFieldsProps {
  providers: IAiProvider[];
  choices: IModelChoice[];
  onChange(choices: IModelChoice[]): void;
}

function EntrantFields({ providers, choices, onChange }: IEntrantFieldsProps): ReactNode {
  const names = choices.map((_, index) => `Entrant ${entrantLetter(index)}`);
  return (
    <div className="flex flex-col gap-3">
      {choices.map((choice, index) => (
        <div key={names[index]} className="flex items-start gap-1 *:first:flex-1">
          <ModelSelector
            label={names[index]}
            providers={providers}
            choice={choice}
            onChange={(picked) => onChange(choices.with(index, picked))}
          />
          {choices.length > RACE_LIMITS.fewestEntrants && (
            <IconButton
              icon={X}
              label={`Remove entrant ${entrantLetter(index)}`}
              className="mt-6"
              onClick={() => onChange(choices.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {choices.length < RACE_LIMITS.mostEntrants && (
        <Button
          size="small"
          icon={Plus}
          className="self-start"
          onClick={() => onChange([...choices, ...choices.slice(-1)])}
        >
          Add an entrant
        </Button>
      )}
    </div>
  );
}

/** Of the drones that entrants may go to: the person's own, and any other whose own model was chosen. */
function DroneNotes({ choices }: { choices: IModelChoice[] }): ReactNode {
  const own = useOwnOnlineDrones();
  const all = useDrones().data ?? [];
  const used = all.filter(
    (drone) => own?.includes(drone) || choices.some(({ providerId }) => providerId === drone._id),
  );
  if (own && used.length === 0) return <Callout tone="warning">None of your drones is online. Start one.</Callout>;
  return used.map((drone) => <CautionCallout key={drone._id} drone={drone} />);
}
