import clsx from "clsx";
import { FileCode, FileSearch } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { IPanelProps } from "../panels/panel-props.ts";
import { useStore } from "../storage/store.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";
import { Explorer } from "./explorer.tsx";
import { FileTabs } from "./file-tabs.tsx";
import { FileView } from "./file-view.tsx";
import { QuickOpen } from "./quick-open.tsx";
import { TextSearch } from "./text-search.tsx";
import { useShowFile } from "./use-show-file.ts";
import { useWorkbench } from "./workbench.ts";

/** A wide panel has the tree beside the editor. A narrow one shows the editor only while the address names a file. */
export default function FilesPanel({ session }: IPanelProps): ReactNode {
  const bench = useWorkbench(session._id);
  const { active, side } = useStore(bench.layout);
  const showFile = useShowFile();
  const [address] = useSearchParams();
  // The same address may be asked for again.
  const visit = useLocation().key;
  const [path, find] = [address.get("path")?.replace(/^\.\//, ""), address.get("find")];
  const [isFinding, setIsFinding] = useState(false);

  useEffect(() => void bench.client.refresh(), [bench]);

  useLayoutEffect(() => {
    if (path) bench.open(path);
    if (find === "text") bench.change({ side: "search" });
  }, [bench, path, find, visit]);

  useEffect(() => setIsFinding(find === "files"), [find, visit]);

  function stopFinding(): void {
    setIsFinding(false);
    if (find === "files") showFile(undefined, { replace: true });
  }

  return (
    <div className="@container flex min-w-0 flex-1">
      <div
        className={clsx(
          "flex min-w-0 @xl:flex-none flex-1 flex-col @xl:border-r",
          side === "tree" ? "@4xl:w-64 @xl:w-56" : "@4xl:w-80 @xl:w-68",
          path && "@max-xl:hidden",
        )}
      >
        {side === "tree" ? <Explorer bench={bench} onFind={() => setIsFinding(true)} /> : <TextSearch bench={bench} />}
      </div>
      <div className={clsx("flex min-w-0 flex-1 flex-col bg-canvas", !path && "@max-xl:hidden")}>
        {active ? (
          <>
            <FileTabs bench={bench} />
            <FileView key={active} bench={bench} session={session} path={active} />
          </>
        ) : (
          <EmptyState
            icon={FileCode}
            title="No file is open"
            action={
              <Button icon={FileSearch} onClick={() => setIsFinding(true)}>
                Find a file
              </Button>
            }
          >
            Pick one in the tree to read or edit it. The agent is told of what you change.
          </EmptyState>
        )}
      </div>
      {isFinding && <QuickOpen bench={bench} onClose={stopFinding} />}
    </div>
  );
}
