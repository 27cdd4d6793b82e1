import { GadgetError, messageOf } from "@gadget/api";
import { useRef, useState } from "react";
import { useServices } from "../service/services.ts";

export interface IUpload {
  name: string;
  /** Absent while it waits or is under way. */
  error?: string;
}

interface IUploads {
  uploads: IUpload[];
  add(files: File[]): void;
  dismiss(upload: IUpload): void;
}

/** Sends files one after another. One that is refused stays in the list, with the reason, and the rest go on. */
export function useDocumentUploads(id: string): IUploads {
  const { api, queryClient } = useServices();
  const [uploads, setUploads] = useState<IUpload[]>([]);
  const line = useRef(Promise.resolve());
  const replace = (upload: IUpload, ...outcome: IUpload[]): void =>
    setUploads((all) => all.flatMap((one) => (one === upload ? outcome : [one])));

  async function send(file: File): Promise<void> {
    const contents = await file.arrayBuffer().catch((cause) => {
      throw new GadgetError("invalid", "It cannot be read. If it is a folder, upload the files in it.", { cause });
    });
    await api.uploadDocument({ id, query: { name: file.name }, bytes: new Uint8Array(contents) });
    // So that its row in the list is there before this one goes.
    await queryClient.invalidateQueries({ queryKey: ["reference", id] });
  }

  function add(files: File[]): void {
    for (const file of files) {
      const upload = { name: file.name };
      setUploads((all) => [...all.filter(({ name }) => name !== file.name), upload]);
      line.current = line.current
        .then(() => send(file))
        .then(
          () => replace(upload),
          (error) => replace(upload, { ...upload, error: messageOf(error) }),
        );
    }
  }

  return { uploads, add, dismiss: (upload) => replace(upload) };
}
