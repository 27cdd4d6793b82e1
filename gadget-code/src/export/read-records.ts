import { setImmediate } from "node:timers/promises";
import { EXPORT_LIMITS, GadgetError, messageOf, parseInput } from "@gadget/api";
import type { ConversationRules } from "./conversation-rules.ts";
import { damaged, FORMAT, type IRecord, recordSchema, VERSION } from "./file-format.ts";
import { type IMember, JsonSplitter, notAnExport } from "./json-splitter.ts";

type Bytes = AsyncIterable<Uint8Array>;

/** So much is decoded and parsed before the web node may turn to something else. */
const SLICE_BYTES = 64 * 1024;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes <= EXPORT_LIMITS.fileBytes) return;
  const limit = `${EXPORT_LIMITS.fileBytes / 2 ** 30} GB`;
  throw new GadgetError(
    "too_large",
    `The file is over ${limit}, the most that can be imported. Export the chat session without its files (withoutFiles=true).`,
  );
}

/** The file's records, each valid. It is known to be whole, and of this format, only once the last has been taken. */
export async function* readRecords(bytes: Bytes, rules: ConversationRules): AsyncGenerator<IRecord, void> {
  const stated = new Set<string>();
  // A bad record may only mean another format or version, which a file with its keys reordered says later.
  let fault: unknown;
  let count = 0;
  const splitter = new JsonSplitter();
  for await (const text of textOf(bytes)) {
    for (const member of splitter.take(text)) {
      if (member.key !== "records") checkLabel(member, stated);
      else if (!fault) {
        let record: IRecord | undefined;
        try {
          record = recordOf(member, ++count, rules);
        } catch (error) {
          fault = error;
        }
        if (record && !fault) yield record;
      }
      if (fault && stated.size === 2) throw fault;
    }
  }
  splitter.end();
  if (stated.size < 2) throw notAnExport();
  rules.checkEnd();
}

function checkLabel({ key, value }: IMember, stated: Set<string>): void {
  if (key !== "format" && key !== "version") return;
  if (key === "version" && typeof value === "number" && value > VERSION) {
    throw new GadgetError(
      "incompatible",
      `The file has version ${value} of the export format, and this Gadget Code reads up to ${VERSION}. Upgrade it, and import again.`,
    );
  }
  if (value !== (key === "format" ? FORMAT : VERSION)) throw notAnExport();
  stated.add(key);
}

function recordOf({ value, characters }: IMember, number: number, rules: ConversationRules): IRecord {
  let record: IRecord;
  try {
    record = parseInput(recordSchema, value);
  } catch (error) {
    throw damaged(`record ${number} is not valid (${messageOf(error)})`);
  }
  // Ids are kept to the end, and a parsed string would keep the whole piece of the file that it was cut from.
  if (record.kind !== "event" && record.kind !== "bytes") record = structuredClone(record);
  rules.check(record, characters);
  return record;
}

async function* textOf(bytes: Bytes): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let size = 0;
  let hasBegun = false;
  for await (const chunk of bytes) {
    size += chunk.length;
    refuseIfTooLarge(size);
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      if (start > 0) await setImmediate();
      const text = decode(decoder, chunk.subarray(start, start + SLICE_BYTES));
      const first: string | undefined = hasBegun ? undefined : /\S/.exec(text)?.[0];
      if (first === "#") throw isMarkdown();
      if (first && first !== "{") throw notAnExport();
      hasBegun ||= first !== undefined;
      yield text;
    }
  }
  if (!hasBegun) throw new GadgetError("invalid", "The file is empty. Export the chat session again.");
}

function decode(decoder: InstanceType<typeof TextDecoder>, bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch {
    throw new GadgetError("invalid", "The file is not UTF-8 text. Unpack it if it is an archive, or save it as UTF-8.");
  }
}

function isMarkdown(): GadgetError {
  return new GadgetError(
    "invalid",
    "This is a Markdown file, which is for reading only. Export the chat session as JSON, and import that.",
  );
}
