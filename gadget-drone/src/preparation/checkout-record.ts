import { join } from "node:path";
import { actionSchema, type ICheckoutSpec, idSchema, preparationSchema } from "@gadget/api";
import pLimit from "p-limit";
import { z } from "zod";
import { readTextIfAny, writeDurably } from "../workspace/disk.ts";

const FILE = "preparation.json";

const recordSchema = z.object({
  projectId: idSchema,
  isGuest: z.boolean(),
  port: z.int(),
  /** The setup has succeeded, or a person has chosen to go on without it. */
  isSetUp: z.boolean(),
  exports: z.record(z.string(), z.string()),
  copiedFiles: z.array(z.string()),
  /** Kept only where there is a cleanup command, which must also run once the project has been deleted. */
  forCleanup: preparationSchema.pick({ cleanupCommand: true, variables: true, permissions: true }).nullable(),
  runs: z.array(actionSchema),
});
export type IRecord = z.infer<typeof recordSchema>;

/** What a drone remembers of a checkout's preparation. It is out of commands' sight, and goes with the checkout. */
export class CheckoutRecord {
  readonly #file: string;
  readonly #writes = pLimit(1);
  #value: IRecord;
  #writtenText = "";
  #isClosed = false;

  private constructor(processDir: string, value: IRecord) {
    this.#file = join(processDir, FILE);
    this.#value = value;
  }

  static create(
    processDir: string,
    { projectId, gitAccess: { isGuest } }: ICheckoutSpec,
    port: number,
  ): CheckoutRecord {
    return new CheckoutRecord(processDir, {
      projectId,
      isGuest,
      port,
      isSetUp: false,
      exports: {},
      copiedFiles: [],
      forCleanup: null,
      runs: [],
    });
  }

  /** Undefined for a new checkout, and for a record that is damaged. */
  static async read(processDir: string): Promise<CheckoutRecord | undefined> {
    try {
      const text = (await readTextIfAny(join(processDir, FILE))) ?? "";
      const record = new CheckoutRecord(processDir, recordSchema.parse(JSON.parse(text)));
      record.#writtenText = text;
      return record;
    } catch {
      return undefined;
    }
  }

  get value(): IRecord {
    return this.#value;
  }

  /** Never rejects, since commands must still run on a full disk. What was not written goes with the next change. */
  change(changes: Partial<IRecord>): Promise<void> {
    this.#value = { ...this.#value, ...changes };
    return this.#writes(() => this.#write()).catch(() => undefined);
  }

  /** Afterwards the folder may be another checkout's. */
  close(): Promise<void> {
    return this.#writes(async () => {
      this.#isClosed = true;
    });
  }

  async #write(): Promise<void> {
    const text = JSON.stringify(this.#value);
    if (this.#isClosed || text === this.#writtenText) return;
    await writeDurably(this.#file, text);
    this.#writtenText = text;
  }
}
