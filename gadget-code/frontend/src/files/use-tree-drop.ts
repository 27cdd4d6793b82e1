import { type ComponentProps, type DragEvent, useState } from "react";
import { toast } from "sonner";
import { folderOf, isWithin, nameOf, pathIn } from "./paths.ts";
import type { IFileActions } from "./use-file-actions.tsx";

const PATH_TYPE = "application/x-gadget-path";

interface ITreeDrop {
  /** Where what is being dragged would land. */
  folder: string | undefined;
  from(path: string): ComponentProps<"div">;
  onto(folder: string): ComponentProps<"div">;
}

/** A folder takes rows of the tree, which move there, and files from the desktop, which are uploaded. */
export function useTreeDrop({ upload, move }: IFileActions): ITreeDrop {
  const [folder, setFolder] = useState<string>();

  function take({ items, files }: DataTransfer, path: string, target: string): void {
    if (path) {
      if (folderOf(path) !== target && !isWithin(path, target)) move(path, pathIn(target, nameOf(path)));
    } else if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      toast.error("A folder cannot be uploaded. Create it here, and drop its files on it.");
    } else upload([...files], target);
  }

  function onto(target: string): ComponentProps<"div"> {
    function listen(event: DragEvent): void {
      const { type, dataTransfer } = event;
      if (!dataTransfer.types.some((offered) => offered === "Files" || offered === PATH_TYPE)) return;
      event.preventDefault();
      // Anywhere else on the page, the prompt would take the files as attachments.
      event.stopPropagation();
      setFolder(type === "dragenter" || type === "dragover" ? target : undefined);
      if (type === "drop") take(dataTransfer, dataTransfer.getData(PATH_TYPE), target);
    }
    return { onDragEnter: listen, onDragOver: listen, onDragLeave: listen, onDrop: listen };
  }

  const from = (path: string): ComponentProps<"div"> => ({
    draggable: true,
    onDragStart: ({ dataTransfer }) => dataTransfer.setData(PATH_TYPE, path),
  });
  return { folder, from, onto };
}
