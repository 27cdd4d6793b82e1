import type { IFileInfo } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useLocation } from "react-router";
import { useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Loaded } from "../ui/states.tsx";
import { FileToolbar } from "./file-toolbar.tsx";
import type { OpenFile } from "./open-file.ts";
import { SaveNotice } from "./save-notice.tsx";
import type { Workbench } from "./workbench.ts";

interface ITextViewProps {
  bench: Workbench;
  path: string;
  info: IFileInfo | null;
  actions: ReactNode;
}

export function TextView({ bench, path, info, actions }: ITextViewProps): ReactNode {
  const query = useQuery({
    queryKey: ["text", bench.client.sessionId, path, info?.version],
    async queryFn() {
      const file = await bench.load(path);
      await file.follow(info);
      return file;
    },
    placeholderData: () => bench.loaded(path),
    gcTime: 0,
  });
  return <Loaded query={query}>{(file) => <TextEditor file={file} actions={actions} />}</Loaded>;
}

function TextEditor({ file, actions }: { file: OpenFile; actions: ReactNode }): ReactNode {
  const { format, isDirty, saving, clash } = useStore(file.status);
  const location = useLocation();
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => (frame.current ? file.editor.show(frame.current) : undefined), [file]);

  useEffect(() => {
    const address = new URLSearchParams(location.search);
    if (!address.get("path")?.endsWith(file.path)) return;
    const line = Number.parseInt(address.get("line") ?? "", 10);
    if (line >= 1) file.editor.goTo(line);
    if (location.state?.takesFocus) file.editor.focus();
  }, [file, location]);

  useEffect(() => {
    function saveOnKey(event: KeyboardEvent): void {
      const isSave = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && /^s$/i.test(event.key);
      if (!isSave) return;
      event.preventDefault();
      if (!event.repeat) file.save();
    }
    window.addEventListener("keydown", saveOnKey);
    return () => window.removeEventListener("keydown", saveOnKey);
  }, [file]);

  return (
    <>
      <FileToolbar path={file.path} detail={format}>
        <IconButton icon={Search} label="Find in this file" onClick={() => file.editor.find()} />
        {actions}
        <Button
          size="small"
          variant={isDirty && !clash ? "primary" : "plain"}
          className="ml-1"
          disabled={!isDirty}
          isBusy={saving !== undefined}
          onClick={() => file.save()}
        >
          Save
        </Button>
      </FileToolbar>
      <SaveNotice file={file} />
      <div ref={frame} className="isolate min-h-0 flex-1 max-sm:[&_.cm-content]:text-sm" />
    </>
  );
}
