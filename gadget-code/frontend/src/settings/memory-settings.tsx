import type { ReactNode } from "react";
import { FactSection } from "../memory/fact-section.tsx";
import { useTitle } from "../ui/use-title.ts";

export function MemorySettings(): ReactNode {
  useTitle("Memory");
  return <FactSection projectId={undefined} />;
}
