import type { ReactNode } from "react";

export function UploadProgress({ name, fraction }: { name: string; fraction: number }): ReactNode {
  const percent = Math.round(fraction * 100);
  return (
    <div
      role="progressbar"
      aria-label={`Uploading ${name}`}
      aria-valuenow={percent}
      className="my-1.5 h-1 overflow-hidden rounded-full bg-line-strong"
    >
      <div className="h-full bg-brand transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
