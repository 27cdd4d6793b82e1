import { hasCode, messageOf } from "@gadget/api";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { Globe } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useServices } from "../service/services.ts";
import { EmptyState, ErrorState, Loading } from "../ui/states.tsx";
import type { IPreviewAddress } from "./address.ts";
import { keepRenewed } from "./renewal.ts";

/** Neither top navigation nor a pop-up that escapes these limits, since either could replace the IDE. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-downloads allow-pointer-lock";

interface IPreviewFrameProps extends IPreviewAddress {
  sessionId: string;
  isPhone: boolean;
  onReload(): void;
}

/** Opens the preview once. To load it again, give it another key. */
export function PreviewFrame({ sessionId: id, port, path, isPhone, onReload }: IPreviewFrameProps): ReactNode {
  const { api } = useServices();
  const [isLoaded, setIsLoaded] = useState(false);
  // Not a query, which would be fetched again on each reconnect, and so reload the page.
  const { mutate, data, error } = useMutation({ mutationFn: () => api.openPreview({ id, body: { port, path } }) });
  useEffect(() => mutate(), [mutate]);
  useEffect(() => keepRenewed(api, id, port, onReload), [api, id, port, onReload]);

  if (hasCode(error, "conflict")) {
    return (
      <EmptyState icon={Globe} title="No preview can open here">
        {messageOf(error)}
      </EmptyState>
    );
  }
  if (error) return <ErrorState error={error} onRetry={onReload} />;
  return (
    <div className="relative flex min-h-0 flex-1 justify-center">
      {!isLoaded && <Loading />}
      {data && (
        <iframe
          title={`Preview of port ${port}`}
          src={data.url}
          sandbox={SANDBOX}
          allow="clipboard-write; fullscreen"
          onLoad={() => setIsLoaded(true)}
          className={clsx(
            "w-full bg-[#fff]",
            isPhone && "box-content border-line-strong @md:my-3 @md:w-97.5 @md:rounded-xl @md:border",
            !isLoaded && "invisible absolute",
          )}
        />
      )}
    </div>
  );
}
