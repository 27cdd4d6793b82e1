import { type IDocument, routes, urlOf } from "@gadget/api";
import clsx from "clsx";
import { CircleAlert, FileText, Trash2, Upload, X } from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { BASE_PATH } from "../service/addresses.ts";
import { useServices } from "../service/services.ts";
import { Button, IconButton, Spinner } from "../ui/button.tsx";
import { countOf, fileSize } from "../ui/format.ts";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useDocuments } from "./queries.ts";
import { type IUpload, useDocumentUploads } from "./use-document-uploads.ts";

const ROW = "flex min-h-11 items-center gap-3 py-1.5 pr-2 pl-4";

export function DocumentList({ projectId: id }: { projectId: string }): ReactNode {
  const { api } = useServices();
  const query = useDocuments(id);
  const { uploads, add, dismiss } = useDocumentUploads(id);
  const picker = useRef<HTMLInputElement>(null);
  const [isDropping, setIsDropping] = useState(false);
  const [doomed, setDoomed] = useState<string>();

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsDropping(event.type === "dragover");
    if (event.type === "drop") add([...event.dataTransfer.files]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Upload button does the same from the keyboard
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Section
        title="Documents"
        lead="Text, Markdown, web pages and PDFs that the agent can look up."
        action={
          <Button icon={Upload} size="small" onClick={() => picker.current?.click()}>
            Upload
          </Button>
        }
      >
        <div className={clsx("flex flex-col", isDropping && "bg-brand/15")}>
          <Loaded query={query}>
            {(documents) =>
              documents.length + uploads.length === 0 ? (
                <EmptyState icon={FileText} title="No documents yet">
                  Drop a specification, a manual or notes here, or choose Upload.
                </EmptyState>
              ) : (
                <ul className="max-h-96 divide-y overflow-y-auto">
                  {uploads.map((upload) => (
                    <UploadRow key={`upload ${upload.name}`} upload={upload} onDismiss={() => dismiss(upload)} />
                  ))}
                  {documents.map((one) => (
                    <DocumentRow key={one.name} id={id} document={one} onDelete={() => setDoomed(one.name)} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </div>
      </Section>
      <input
        ref={picker}
        type="file"
        aria-label="Documents to upload"
        multiple
        hidden
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      {doomed !== undefined && (
        <RemovalDialog
          verb="Delete"
          name={doomed}
          remove={() => api.deleteDocument({ id, query: { name: doomed } })}
          onClose={() => setDoomed(undefined)}
        >
          The agent will no longer find it. What it has already read stays in those chat sessions.
        </RemovalDialog>
      )}
    </div>
  );
}

function DocumentRow({ id, document, onDelete }: { id: string; document: IDocument; onDelete(): void }): ReactNode {
  const { name, size, pages, uploadedAt } = document;
  return (
    <li className={ROW}>
      <FileText className="text-ink-faint" />
      <div className="flex min-w-0 flex-1 gap-x-4 max-sm:flex-col sm:items-center sm:justify-between">
        <a
          href={urlOf(BASE_PATH, routes.downloadDocument, { id, query: { name } })}
          download
          title={`Download ${name}`}
          className="truncate font-medium hover:underline"
        >
          {name}
        </a>
        <span className="shrink-0 text-ink-faint text-xs">
          {pages !== undefined && `${countOf(pages, "page")} · `}
          {fileSize(size)} · <TimeAgo time={uploadedAt} />
        </span>
      </div>
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
    </li>
  );
}

function UploadRow({ upload: { name, error }, onDismiss }: { upload: IUpload; onDismiss(): void }): ReactNode {
  if (error === undefined) {
    return (
      <li className={clsx(ROW, "text-ink-faint")}>
        <Spinner />
        <span role="status" className="truncate">
          Adding {name}…
        </span>
      </li>
    );
  }
  return (
    <li className={clsx(ROW, "bg-bad/8")}>
      <CircleAlert className="text-bad" />
      <p role="alert" className="wrap-anywhere min-w-0 flex-1">
        {error.includes(name) ? error : `${name}: ${error}`}
      </p>
      <IconButton icon={X} label="Dismiss" onClick={onDismiss} />
    </li>
  );
}
