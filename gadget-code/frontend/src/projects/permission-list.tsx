import type { IProject } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import type { z } from "zod";
import { useServices } from "../service/services.ts";
import { Button } from "../ui/button.tsx";
import { ErrorCallout } from "../ui/callout.tsx";
import { Chips } from "../ui/chips.tsx";

interface IPermissionListProps {
  project: IProject;
  name: "listedHosts" | "approvedHosts" | "allowedCommands";
  label: string;
  hint: string;
  example: string;
  schema: z.ZodType<string, string>;
  /** What parts several entries that are pasted at once. */
  separator?: RegExp;
}

export function PermissionList({ project, name, label, hint, example, ...entry }: IPermissionListProps): ReactNode {
  const { api, queryClient } = useServices();
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const change = useMutation({
    // The list is saved whole, so changes go one at a time, each on top of what the service has now.
    scope: { id: project._id },
    async mutationFn(edit: (entries: string[]) => string[]): Promise<void> {
      const current = await api.getProject({ id: project._id });
      await api.updateProject({ id: project._id, body: { [name]: edit(current[name]) } });
      await queryClient.invalidateQueries({ queryKey: ["projects"] });
    },
  });

  function add(event: FormEvent): void {
    event.preventDefault();
    const added = (entry.separator ? text.split(entry.separator) : [text]).filter((each) => each.trim() !== "");
    const [refusal] = added.flatMap(
      (each) => entry.schema.safeParse(each).error?.issues.map(({ message }) => `“${each}” ${message}.`) ?? [],
    );
    setProblem(refusal);
    if (refusal || added.length === 0) return;
    setText("");
    change.mutateAsync((entries) => [...entries, ...added]).catch(() => setText((typed) => typed || text));
  }

  return (
    <section aria-label={label} className="flex flex-col gap-2.5 p-4">
      <div>
        <label htmlFor={id} className="field-label block">
          {label}
        </label>
        <p className="mt-0.5 text-ink-faint text-xs">{hint}</p>
      </div>
      <Chips
        names={project[name]}
        onRemove={(removed) => change.mutate((entries) => entries.filter((each) => each !== removed))}
      />
      <form className="flex gap-2" onSubmit={add}>
        <input
          id={id}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          placeholder={example}
          className="control min-w-0"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" disabled={text.trim() === ""}>
          Add
        </Button>
      </form>
      <ErrorCallout error={problem ?? change.error} />
    </section>
  );
}
