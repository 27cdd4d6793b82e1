import type { ITiming } from "@gadget/api";
import { type ReactNode, useId, useState } from "react";
import { useTypedQuery } from "../files/use-typed-query.ts";
import { useServices } from "../service/services.ts";
import { TextField } from "../ui/fields.tsx";
import { timeIn } from "./times.ts";

export function TimingFields({ timing, onChange }: { timing: ITiming; onChange(timing: ITiming): void }): ReactNode {
  const { api } = useServices();
  const listId = useId();
  const [zones] = useState(() => [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])]);
  const { data, error } = useTypedQuery(["cronPreview"], timing, (query) => api.previewCron({ query })).query;
  return (
    <div>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Cron expression"
          required
          maxLength={200}
          autoCapitalize="off"
          className="control font-mono"
          value={timing.cron}
          onChange={(cron) => onChange({ ...timing, cron })}
        />
        <TextField
          label="Time zone"
          required
          maxLength={100}
          list={listId}
          value={timing.timeZone}
          onChange={(timeZone) => onChange({ ...timing, timeZone })}
        />
      </div>
      <datalist id={listId}>
        {zones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {/* As tall with an error as with the times, so that the form stays still while a person types. */}
      <div role="status" className="wrap-anywhere mt-2 min-h-22 rounded-lg bg-hover px-3 py-2 text-xs">
        {error && <p className="text-bad">{error.message}</p>}
        {!error && data && (
          <>
            <p className="mb-1 font-medium">{data.description}</p>
            {data.times.map((time) => (
              <p key={time} className="text-ink-soft tabular-nums">
                {timeIn(data.timeZone, time)}
              </p>
            ))}
          </>
        )}
      </div>
    </div>
  );
}
