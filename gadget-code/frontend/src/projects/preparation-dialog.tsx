import {
  CHECK_LIMITS,
  copiedFileSchema,
  GadgetError,
  type IProject,
  type ISavedAction,
  savedActionSchema,
  sourceKindOf,
} from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { ChoiceField } from "../ui/fields.tsx";
import { CodeField } from "./code-field.tsx";
import { type IActionDraft, SavedActions } from "./saved-actions.tsx";
import { VariableFields } from "./variable-fields.tsx";

const TABS = [
  { value: "setup", label: "Setup" },
  { value: "check", label: "Check" },
  { value: "variables", label: "Variables" },
  { value: "actions", label: "Actions" },
] as const;
export type PreparationTab = (typeof TABS)[number]["value"];

interface IPreparationDialogProps {
  project: IProject;
  firstTab: PreparationTab;
  onClose(): void;
}

export function PreparationDialog({ project, firstTab, onClose }: IPreparationDialogProps): ReactNode {
  const { api, queryClient } = useServices();
  const [tab, setTab] = useState(firstTab);
  const [setupCommand, setSetupCommand] = useState(project.setupCommand);
  const [cleanupCommand, setCleanupCommand] = useState(project.cleanupCommand);
  const [checkCommand, setCheckCommand] = useState(project.checkCommand);
  const [files, setFiles] = useState(project.copiedFiles.join("\n"));
  const [drafts, setDrafts] = useState(project.actions.map((action, key) => ({ ...action, key })));
  const [envText, setEnvText] = useState("");
  const [removed, setRemoved] = useState<string[]>([]);

  async function save(): Promise<void> {
    const body = {
      setupCommand,
      cleanupCommand,
      checkCommand,
      copiedFiles: pathsIn(files),
      actions: actionsIn(drafts),
      variables: Object.fromEntries(removed.map((name) => [name, null])),
      envText: envText.trim() === "" ? undefined : envText,
    };
    await api.updateProject({ id: project._id, body });
    await queryClient.invalidateQueries({ queryKey: ["projects"] });
    void queryClient.invalidateQueries({ queryKey: ["checkout"] });
  }

  return (
    <FormDialog title="Setup and actions" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <ChoiceField label={`For every chat session of ${project.name}`} choices={TABS} value={tab} onChange={setTab} />
      {tab === "setup" && (
        <>
          <CodeField
            label="Setup command"
            hint="Runs once in each new checkout, before its first turn, and stops at the first line that fails. What it exports reaches later commands."
            placeholder="npm install"
            rows={3}
            value={setupCommand}
            onChange={setSetupCommand}
          />
          <CodeField
            label="Cleanup command"
            hint="Runs before a checkout is removed, for at most a minute."
            placeholder="dropdb app_$PORT"
            rows={2}
            value={cleanupCommand}
            onChange={setCleanupCommand}
          />
          {(sourceKindOf(project.gitUrl) === "local" || project.copiedFiles.length > 0) && (
            <CodeField
              label="Ignored files to copy"
              hint="One path a line. Each new checkout on the repository's own drone gets a copy, which the agent can read and no checkpoint holds."
              placeholder=".env"
              rows={2}
              value={files}
              onChange={setFiles}
            />
          )}
        </>
      )}
      {tab === "check" && (
        <CodeField
          label="Check command"
          hint={`Runs when the agent has finished a change, and stops at the first line that fails. The agent gets the output of a failure and goes on, for at most ${CHECK_LIMITS.runs} runs a turn. Leave it empty for no check.`}
          placeholder="npm test"
          rows={3}
          value={checkCommand}
          onChange={setCheckCommand}
        />
      )}
      {tab === "variables" && (
        <VariableFields
          names={project.variableNames.filter((name) => !removed.includes(name))}
          envText={envText}
          onRemove={(name) => setRemoved([...removed, name])}
          onType={setEnvText}
        />
      )}
      {tab === "actions" && <SavedActions drafts={drafts} onChange={setDrafts} />}
    </FormDialog>
  );
}

function pathsIn(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.map((line) => {
    const { data, error } = copiedFileSchema.safeParse(line);
    if (error) throw new GadgetError("invalid", `“${line.trim()}” ${error.issues[0]?.message}.`);
    return data;
  });
}

function actionsIn(drafts: IActionDraft[]): ISavedAction[] {
  return drafts.flatMap((draft, index) => {
    if (`${draft.name}${draft.command}`.trim() === "") return [];
    const { data, error } = savedActionSchema.safeParse(draft);
    const [issue] = error?.issues ?? [];
    if (!data)
      throw new GadgetError("invalid", `The ${String(issue?.path[0])} of action ${index + 1} ${issue?.message}.`);
    return data;
  });
}
