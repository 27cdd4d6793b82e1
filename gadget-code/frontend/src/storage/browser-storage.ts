import { z } from "zod";

const VERSION = 1;
const PREFIX = "gadget.";
const envelopeSchema = z.object({ version: z.number(), value: z.unknown() });

const NEWER =
  "A newer Gadget Code saved some text in this browser. This version cannot read it, and has left it alone.";
const UNWRITABLE =
  "This browser's storage is full or turned off, so text that you have not sent will not survive a reload.";

/** Versioned values in `localStorage`. It never throws, and never replaces what a newer version wrote. */
export class BrowserStorage {
  constructor(private readonly onProblem: (message: string) => void) {}

  read<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
    const envelope = readEnvelope(key);
    if (envelope && envelope.version > VERSION) return void this.onProblem(NEWER);
    return envelope && schema.safeParse(envelope.value).data;
  }

  /** `undefined` removes the key. */
  write(key: string, value: unknown): void {
    if ((readEnvelope(key)?.version ?? 0) > VERSION) return;
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    } catch {
      this.onProblem(UNWRITABLE);
    }
  }

  keysUnder(folder: string): string[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX + folder))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

function readEnvelope(key: string): z.infer<typeof envelopeSchema> | undefined {
  try {
    const text = localStorage.getItem(PREFIX + key);
    // Not left to the catch: an error thrown while the script starts makes V8 parse all of it again, for the stack.
    return text === null ? undefined : envelopeSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
