import { hasCode, messageOf } from "@gadget/api";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { toast } from "sonner";
import { useServices } from "../service/services.ts";
import { FormDialog } from "../ui/dialog.tsx";
import { countOf } from "../ui/format.ts";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { ANY_FILE } from "./checkout-client.ts";
import { PathDialog } from "./path-dialog.tsx";
import { isWithin, pathIn } from "./paths.ts";
import { useShowFile } from "./use-show-file.ts";
import type { IEntryRow } from "./use-tree-rows.ts";
import type { Workbench } from "./workbench.ts";

export interface IFileActions {
  create(kind: "file" | "folder", folder: string): void;
  rename(entry: IEntryRow): void;
  move(from: string, to: string): void;
  remove(entry: IEntryRow): void;
  upload(files: File[], folder: string): void;
  /** What the action under way asks. */
  dialog: ReactNode;
  progress: string | undefined;
}

/** A person's changes to the tree. `select` is told of each new path. */
export function useFileActions(bench: Workbench, select: (path: string) => void): IFileActions {
  const { api } = useServices();
  const showFile = useShowFile();
  const addressed = useSearchParams()[0].get("path") ?? "";
  const [dialog, setDialog] = useState<ReactNode>();
  const [progress, setProgress] = useState<string>();
  const id = bench.client.sessionId;
  const onClose = (): void => setDialog(undefined);

  function reveal(path: string): void {
    bench.reveal(path);
    select(path);
  }

  function leaveAddressOf(gone: string): void {
    if (isWithin(gone, addressed)) showFile(bench.layout.get().active, { replace: true });
  }

  function create(kind: "file" | "folder", folder: string): void {
    async function onSubmit(path: string): Promise<void> {
      await (kind === "file" ? bench.client.write(path, new Blob(), null) : api.createFolder({ id, body: { path } }));
      reveal(path);
      if (kind === "file") showFile(path, { takesFocus: true });
    }
    const initial = pathIn(folder, "");
    setDialog(<PathDialog title={`New ${kind}`} submitLabel="Create" {...{ initial, onSubmit, onClose }} />);
  }

  async function moveNow(from: string, to: string): Promise<void> {
    await api.moveFile({ id, body: { from, to } });
    bench.move(from, to);
    leaveAddressOf(from);
    select(to);
  }

  function rename({ name, path }: IEntryRow): void {
    const onSubmit = (to: string): Promise<void> => moveNow(path, to);
    const title = `Rename or move “${name}”`;
    setDialog(<PathDialog submitLabel="Rename" initial={path} {...{ title, onSubmit, onClose }} />);
  }

  function remove({ name, path, isFolder, isLink }: IEntryRow): void {
    async function removeNow(): Promise<void> {
      await api.deleteFile({ id, query: { path } });
      bench.close(path);
      leaveAddressOf(path);
    }
    const what = isLink ? "The link" : isFolder ? "The folder, with all that is in it," : "The file";
    const hasDrafts = [...bench.drafts.paths.get()].some((draft) => isWithin(path, draft));
    setDialog(
      <RemovalDialog verb="Delete" name={name} remove={removeNow} onClose={onClose}>
        {what} will be removed from this chat session's checkout.{hasDrafts && " Your unsaved edits go with it."}
      </RemovalDialog>,
    );
  }

  /** Gives back the files whose names are taken. */
  async function send(files: File[], folder: string, etag: string | null): Promise<File[]> {
    const taken: File[] = [];
    for (const [at, file] of files.entries()) {
      setProgress(`Uploading ${file.name}${files.length > 1 ? `, ${at + 1} of ${files.length}` : ""}`);
      try {
        await bench.client.write(pathIn(folder, file.name), file, etag);
        reveal(pathIn(folder, file.name));
      } catch (error) {
        // The same cause would stop the rest too.
        const isLast = hasCode(error, "conflict", "unavailable", "disk_full");
        const what = isLast && at < files.length - 1 ? `${file.name} and those after it were` : `${file.name} was`;
        if (hasCode(error, "stale")) taken.push(file);
        else toast.error(`${what} not uploaded. ${messageOf(error)}`);
        if (isLast) break;
      }
    }
    setProgress(undefined);
    return taken;
  }

  async function upload(files: File[], folder: string): Promise<void> {
    const taken = await send(files, folder, null);
    if (taken.length === 0) return;
    const title = `Replace ${countOf(taken.length, "file")}?`;
    setDialog(
      <FormDialog title={title} submitLabel="Replace" onSubmit={() => send(taken, folder, ANY_FILE)} onClose={onClose}>
        <p className="wrap-anywhere text-ink-soft">
          The folder already has {taken.map(({ name }) => name).join(", ")}.
        </p>
      </FormDialog>,
    );
  }

  const move = (from: string, to: string): unknown => moveNow(from, to).catch((error) => toast.error(messageOf(error)));
  return { create, rename, move, remove, upload, dialog, progress };
}
