import type { IChatSession } from "@gadget/api";
import clsx from "clsx";
import { CircleAlert, FileText, RotateCw, TriangleAlert, X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { findModel, useProviders } from "../providers/models.ts";
import { attachmentUrl } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { useStore } from "../storage/store.ts";
import { IconButton, Spinner } from "../ui/button.tsx";
import { fileSize } from "../ui/format.ts";
import { ProgressBar } from "../ui/progress-bar.tsx";
import type { IDraftFile } from "./drafts.ts";

interface IDraftFilesProps {
  session: IChatSession;
  files: IDraftFile[];
  /** For a button that is about to go. */
  handBackFocus(): void;
}

export const DraftFiles = memo(function DraftFiles({ session, files, handBackFocus }: IDraftFilesProps): ReactNode {
  const providers = useProviders().data ?? [];
  const model = findModel(providers, { providerId: session.provider, selectedModel: session.selectedModel });
  const isUnseen = model?.capabilities.hasVision === false && files.some(({ attachment }) => attachment?.imageType);
  return (
    <div className="px-2 pt-2">
      <ul aria-label="Attachments" className="flex max-h-[20dvh] flex-wrap gap-1.5 overflow-y-auto">
        {files.map((file) => (
          <Chip key={file.id} sessionId={session._id} file={file} handBackFocus={handBackFocus} />
        ))}
      </ul>
      {isUnseen && (
        <p role="status" className="wrap-anywhere mt-2 flex gap-1.5 px-1.5 text-warn text-xs">
          <TriangleAlert className="mt-px" />
          {session.selectedModel} cannot see images. Pick a model with vision, or describe the image.
        </p>
      )}
    </div>
  );
});

interface IChipProps extends Pick<IDraftFilesProps, "handBackFocus"> {
  sessionId: string;
  file: IDraftFile;
}

function Chip({ sessionId, file, handBackFocus }: IChipProps): ReactNode {
  const { uploads } = useServices();
  const { id, name, attachment } = file;
  const upload = useStore(uploads.state)[id];
  const problem = uploads.problemOf(file);
  return (
    <li
      className={clsx(
        "flex min-w-0 items-center gap-2 rounded-lg border p-1 text-xs",
        problem ? "border-bad/25 bg-bad/8" : "w-52 bg-canvas max-sm:w-[calc(50%-0.1875rem)]",
      )}
    >
      <span className="flex size-9 shrink-0 items-center justify-center overflow-hidden rounded-md bg-hover text-ink-faint">
        {problem ? <CircleAlert className="text-bad" /> : <Thumbnail sessionId={sessionId} file={file} />}
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate" title={name}>
          {name}
        </p>
        {attachment && <p className="text-ink-faint">{fileSize(attachment.size)}</p>}
        {problem && (
          <p role="alert" className="wrap-anywhere text-bad">
            {problem}
          </p>
        )}
        {!attachment && !problem && (
          <ProgressBar label={`Uploading ${name}`} percent={100 * (upload?.fraction ?? 0)} className="my-1.5" />
        )}
      </div>
      {upload?.problem && (
        <IconButton
          icon={RotateCw}
          label={`Upload ${name} again`}
          onClick={() => {
            uploads.retry(sessionId, id, upload.file);
            handBackFocus();
          }}
        />
      )}
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        onClick={() => {
          uploads.remove(sessionId, id);
          handBackFocus();
        }}
      />
    </li>
  );
}

/** From the service, because the page's policy allows no `blob:` image. */
function Thumbnail({ sessionId, file: { attachment } }: Omit<IChipProps, "handBackFocus">): ReactNode {
  if (!attachment) return <Spinner />;
  if (!attachment.imageType) return <FileText />;
  return <img src={attachmentUrl(sessionId, attachment.hash)} alt="" className="size-full object-cover" />;
}
