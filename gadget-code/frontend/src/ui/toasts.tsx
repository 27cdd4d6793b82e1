import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Toaster } from "sonner";

export function Toasts(): ReactNode {
  return (
    <Toaster
      position="top-center"
      // Below the tabs, which stay within reach.
      offset={{ top: 100 }}
      mobileOffset={{ top: 144 }}
      duration={8000}
      icons={{ error: <CircleAlert className="text-bad" />, warning: <TriangleAlert className="text-warn" /> }}
      toastOptions={{
        unstyled: true,
        className:
          "flex w-full items-center gap-3 rounded-lg border border-line-strong bg-raised px-3 py-2.5 font-sans text-sm shadow-float",
      }}
    />
  );
}
