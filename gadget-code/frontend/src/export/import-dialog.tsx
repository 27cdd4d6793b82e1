import { EXPORT_LIMITS, GadgetError, type IProject } from "@gadget/api";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { CautionCallout } from "../drones/cautions.tsx";
import { isOwnedBy, useDronesFor } from "../drones/ownership.ts";
import { chatSessionPath } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { clientWithProgress } from "../service/upload-attachment.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import { fileSize } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";

export function ImportDialog({ project, onClose }: { project: IProject; onClose(): void }): ReactNode {
  const { user } = useServices();
  const navigate = useNavigate();
  const drones = useDronesFor(project) ?? [];
  const [droneId, setDroneId] = useState("");
  const drone = drones.find(({ _id }) => _id === droneId);
  const [file, setFile] = useState<File>();
  const [fraction, setFraction] = useState<number>();
  const upload = useRef<AbortController>(null);
  useEffect(() => () => upload.current?.abort(), []);

  async function send(bytes: File): Promise<void> {
    if (bytes.size > EXPORT_LIMITS.fileBytes) {
      const limit = `${EXPORT_LIMITS.fileBytes / 2 ** 30} GB`;
      throw new GadgetError("too_large", `The file is over ${limit}. Export the chat session without its files.`);
    }
    upload.current = new AbortController();
    setFraction(0);
    const { session, warnings } = await clientWithProgress({ signal: upload.current.signal, onProgress: setFraction })
      .importChatSession({ id: project._id, query: { droneId: drone?._id }, bytes })
      .finally(() => setFraction(undefined));
    for (const warning of warnings) toast.warning(warning);
    await navigate(chatSessionPath(project._id, session._id));
  }

  return (
    <FormDialog
      title="Import a chat session"
      submitLabel="Import"
      canSubmit={file !== undefined}
      staysOpen
      onSubmit={async () => file && fraction === undefined && send(file)}
      onClose={onClose}
    >
      <p className="text-ink-soft">
        A JSON export becomes a new chat session, with its branches, attachments and changed files. It asks before every
        change. This project's setup and check will run on those files, so import only from someone you trust.
      </p>
      <label className="flex flex-col gap-1.5">
        <span className="field-label">Exported file</span>
        <input
          type="file"
          accept=".json,application/json"
          disabled={fraction !== undefined}
          className="w-full min-w-0 rounded-md border border-line-strong bg-canvas p-1 text-ink-soft file:mr-3 file:h-7 file:rounded file:bg-hover file:px-3 file:font-medium file:text-ink max-sm:file:h-9"
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      </label>
      {drones.some((each) => !isOwnedBy(user, each)) && (
        <SelectField label="Drone" value={droneId} onChange={setDroneId}>
          <option value="">Any of your own</option>
          {drones.map(({ _id, name }) => (
            <option key={_id} value={_id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {drone && <CautionCallout drone={drone} />}
      {file && fraction !== undefined && (
        <div>
          <ProgressBar label={`Uploading ${file.name}`} percent={100 * fraction} className="my-1.5" />
          <p role="status" className="text-ink-faint text-xs">
            {fraction < 1 ? `Uploading ${fileSize(file.size)}…` : "Checking it against the repository…"}
          </p>
        </div>
      )}
    </FormDialog>
  );
}
