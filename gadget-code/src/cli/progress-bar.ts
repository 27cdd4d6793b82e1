import type { WriteStream } from "node:tty";
import { printable } from "./output.ts";

const BAR_CELLS = 24;

export interface IProgress {
  status: string;
  /** In bytes. */
  completed?: number;
  total?: number;
}

/** One line a status. A terminal's is drawn again in place; a file gets a new line for each tenth. */
export class ProgressBar {
  private status: string | undefined;
  private tenths = 0;

  constructor(private readonly stream: WriteStream) {}

  show({ status, completed = 0, total }: IProgress): void {
    const share = total ? Math.min(completed / total, 1) : 0;
    const tenths = Math.floor(share * 10);
    const isNewStatus = status !== this.status;
    const label = printable(status);
    const amount = total ? ` ${String(Math.floor(share * 100)).padStart(3)}% of ${sizeOf(total)}` : "";
    if (this.stream.isTTY) {
      if (isNewStatus) this.end();
      const bar = total ? ` ${"█".repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, "░")}` : "";
      // A line that wrapped could not be drawn over.
      this.stream.write(`\r${`${label}${bar}${amount}`.slice(0, (this.stream.columns || 80) - 1)}`);
      this.stream.clearLine(1);
    } else if (isNewStatus || tenths !== this.tenths) {
      this.stream.write(`${label}${amount}\n`);
    }
    this.status = status;
    this.tenths = tenths;
  }

  end(): void {
    if (this.stream.isTTY && this.status !== undefined) this.stream.write("\n");
    this.status = undefined;
  }
}

function sizeOf(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}
