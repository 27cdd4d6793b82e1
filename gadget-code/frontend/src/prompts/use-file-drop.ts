import { useEffect, useEffectEvent, useState } from "react";

/** Takes files dropped anywhere, since on a near miss the browser would open them. Returns whether some hover. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isHovering, setIsHovering] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    // A drag enters the next element before it leaves the last, so the last one entered is left only at the edge.
    let entered: EventTarget | null = null;
    function listen(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "dragenter") entered = event.target;
      if (event.type === "drop") take([...event.dataTransfer.files]);
      setIsHovering(event.type !== "drop" && !(event.type === "dragleave" && event.target === entered));
    }
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isHovering;
}
