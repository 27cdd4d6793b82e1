// Not React's `lazy`, which cannot try again, and holds a fallback on screen for 300 ms however fast the script came.
import { RefreshCw, WifiOff } from "lucide-react";
import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { toast } from "sonner";
import { Button } from "../ui/button.tsx";
import { EmptyState, Loading } from "../ui/states.tsx";
import { Chunk, type ChunkFailure } from "./chunk.ts";
import { useChunk } from "./use-chunk.ts";

const FAILURES = {
  unreachable: {
    icon: WifiOff,
    title: "No connection",
    text: "This part of the IDE could not be fetched. Check that the service is running.",
  },
  stale: {
    icon: RefreshCw,
    title: "Reload to open this",
    text: "Gadget Code was updated, or a download broke. Reloading keeps what you typed.",
  },
};

type OnDemand<Props> = ComponentType<Props> & { chunk: Chunk<unknown> };

/** A page or a panel. In its place it shows that it is loading, or why it cannot. */
export function onDemand<Props extends object>(importView: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  const chunk = new Chunk(importView);
  function View(props: Props): ReactNode {
    const { module: Loaded, failure } = useChunk(chunk);
    if (Loaded) return <Loaded {...props} />;
    return failure ? <Failure failure={failure} onRetry={() => chunk.load()} /> : <Loading />;
  }
  return Object.assign(View, { chunk: chunk as Chunk<unknown> });
}

/** A dialog or a menu. One that cannot load says so in a toast, and closes. */
export function overlayOnDemand<Props extends { onClose(): void }>(
  importOverlay: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  const chunk = new Chunk(importOverlay);
  function Overlay(props: Props): ReactNode {
    const { module: Loaded } = useChunk(chunk);
    const report = useEffectEvent(() => {
      const { failure } = chunk.state.get();
      if (!failure) return;
      const action = failure === "stale" && <ReloadButton />;
      toast.error(FAILURES[failure].text, { id: failure, action });
      props.onClose();
    });
    useEffect(() => chunk.state.subscribe(report), []);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(Overlay, { chunk: chunk as Chunk<unknown> });
}

function Failure({ failure, onRetry }: { failure: ChunkFailure; onRetry(): void }): ReactNode {
  const { icon, title, text } = FAILURES[failure];
  const action = failure === "stale" ? <ReloadButton /> : <Button onClick={onRetry}>Try again</Button>;
  return <EmptyState {...{ icon, title, action }}>{text}</EmptyState>;
}

function ReloadButton(): ReactNode {
  return <Button onClick={() => location.reload()}>Reload</Button>;
}
