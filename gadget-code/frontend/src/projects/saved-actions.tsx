import type { ISavedAction } from "@gadget/api";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { SelectField, TextField } from "../ui/fields.tsx";
import { CodeField } from "./code-field.tsx";

export interface IActionDraft extends ISavedAction {
  key: number;
}

export function SavedActions({
  drafts,
  onChange,
}: {
  drafts: IActionDraft[];
  onChange(drafts: IActionDraft[]): void;
}): ReactNode {
  const edit = (key: number, changes: Partial<ISavedAction>): void =>
    onChange(drafts.map((draft) => (draft.key === key ? { ...draft, ...changes } : draft)));
  const add = (): void =>
    onChange([...drafts, { key: (drafts.at(-1)?.key ?? 0) + 1, name: "", kind: "task", command: "" }]);
  return (
    <>
      <p className="text-ink-faint text-xs">
        A task ends by itself, and a service runs until it is stopped. One with the name of a script in package.json
        takes its place.
      </p>
      {drafts.map(({ key, name, kind, command }, index) => (
        <fieldset
          key={key}
          aria-label={`Action ${index + 1}`}
          className="flex min-w-0 flex-col gap-3 rounded-lg border p-3"
        >
          <div className="grid grid-cols-[1fr_7rem_auto] items-end gap-2">
            <TextField
              label="Name"
              autoFocus={name === ""}
              value={name}
              onChange={(typed) => edit(key, { name: typed })}
            />
            <SelectField label="Kind" value={kind} onChange={(chosen) => edit(key, { kind: chosen as typeof kind })}>
              <option value="task">Task</option>
              <option value="service">Service</option>
            </SelectField>
            <Button
              variant="quiet"
              size="icon"
              icon={Trash2}
              aria-label={`Remove ${name || "this action"}`}
              className="mb-0.5"
              onClick={() => onChange(drafts.filter((draft) => draft.key !== key))}
            />
          </div>
          <CodeField
            label="Command"
            placeholder={kind === "service" ? "python manage.py runserver $PORT" : "make test"}
            rows={2}
            value={command}
            onChange={(typed) => edit(key, { command: typed })}
          />
        </fieldset>
      ))}
      <Button icon={Plus} className="self-start" onClick={add}>
        New action
      </Button>
    </>
  );
}
