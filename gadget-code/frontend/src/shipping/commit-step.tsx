import { GitCommitHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "../ui/format.ts";
import { CommitForm } from "./commit-form.tsx";
import { FileRow } from "./file-row.tsx";
import { CommitList, ShortList } from "./short-list.tsx";
import { Step } from "./step.tsx";
import type { IStepProps } from "./use-shipping.ts";

const TONES = { added: "text-good", modified: "text-ink-faint", deleted: "text-bad" };

function stateOf({ uncommitted, commits, baseBranch, pushed }: IStepProps["status"]): string {
  const ahead = commits.total > 0 && `${countOf(commits.total, "commit")} ahead of ${baseBranch}`;
  const changed = uncommitted.total > 0 && countOf(uncommitted.total, "uncommitted file");
  const none = pushed
    ? `Nothing differs from ${baseBranch}.`
    : "Nothing has changed yet. Give the agent a task, or edit a file.";
  return [changed, ahead].filter(Boolean).join(" · ") || none;
}

export function CommitStep(props: IStepProps): ReactNode {
  const { uncommitted, commits, unpushedCommits } = props.status;
  const rows = uncommitted.items.map(({ path, status }) => (
    <FileRow key={path} path={path} panel="changes" remark={status} tone={TONES[status]} />
  ));
  return (
    <Step
      icon={GitCommitHorizontal}
      title="Commit"
      state={stateOf(props.status)}
      isNext={props.isNext}
      isDone={commits.total > 0}
    >
      {uncommitted.total > 0 ? (
        <>
          <ShortList label="Uncommitted files" total={uncommitted.total} rows={rows} />
          <CommitForm {...props} />
        </>
      ) : (
        unpushedCommits > 0 && <CommitList label="Commits" commits={commits} />
      )}
    </Step>
  );
}
