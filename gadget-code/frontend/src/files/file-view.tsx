import type { IChatSession, IFileInfo } from "@gadget/api";
import { useQuery } from "@tanstack/react-query";
import { Code, Download, FileQuestion, FileX, Image } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { PinFileButton } from "../session-tree/pin-file-button.tsx";
import { useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { fileSize } from "../ui/format.ts";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { isEditable, LARGEST_TEXT_BYTES } from "./checkout-client.ts";
import { FileToolbar } from "./file-toolbar.tsx";
import { ImageView, imageTypeOf, LARGEST_IMAGE_BYTES } from "./image-view.tsx";
import { TextView } from "./text-view.tsx";
import type { Workbench } from "./workbench.ts";

interface IFileViewProps {
  bench: Workbench;
  session: IChatSession;
  path: string;
}

/** Asks what a file is before it fetches any of it. */
export function FileView(props: IFileViewProps): ReactNode {
  const { bench, session, path } = props;
  const query = useQuery({
    queryKey: ["checkout", session._id, "file", path],
    queryFn: () => bench.client.describe(path),
    staleTime: 0,
  });
  return <Loaded query={query}>{(info) => <KnownFile {...props} info={info} />}</Loaded>;
}

function KnownFile({ bench, session, path, info }: IFileViewProps & { info: IFileInfo | null }): ReactNode {
  const hasDraft = useStore(bench.drafts.paths).has(path);
  const hasLine = useSearchParams()[0].has("line");
  const [wantsSource, setWantsSource] = useState(hasDraft || hasLine);
  const imageType = imageTypeOf(path);
  const isText = hasDraft || (info !== null && isEditable(info));
  const download = (): void => bench.client.download(path);

  const actions = info && (
    <>
      {imageType && isText && (
        <IconButton
          icon={wantsSource ? Image : Code}
          label={wantsSource ? "Show the image" : "Show the source"}
          onClick={() => setWantsSource(!wantsSource)}
        />
      )}
      <PinFileButton session={session} path={path} />
      <IconButton icon={Download} label="Download" onClick={download} />
    </>
  );

  if (isText && (!imageType || wantsSource || !info)) return <TextView {...{ bench, path, info, actions }} />;
  if (!info) {
    return (
      <EmptyState icon={FileX} title="This file is not in the checkout">
        {path} may have been moved or deleted, or be a link that leads outside. It shows here if it comes back.
      </EmptyState>
    );
  }
  const limit = imageType ? LARGEST_IMAGE_BYTES : LARGEST_TEXT_BYTES;
  const isBinary = info.isBinary && !imageType;
  return (
    <>
      <FileToolbar path={path} detail={fileSize(info.size)}>
        {actions}
      </FileToolbar>
      {imageType && info.size <= limit ? (
        <ImageView client={bench.client} path={path} version={info.version} type={imageType} />
      ) : (
        <EmptyState
          icon={FileQuestion}
          title={isBinary ? "This is a binary file" : "This file is too large to show"}
          action={
            <Button icon={Download} onClick={download}>
              Download {fileSize(info.size)}
            </Button>
          }
        >
          {isBinary ? "It holds no text to show." : `The limit is ${fileSize(limit)}.`} Download it to open it in
          another program.
        </EmptyState>
      )}
    </>
  );
}
