const ENCODING_OF_MARK: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** UTF-8, or UTF-16 with its byte order mark. The mark is dropped. With `fatal`, it throws on any other bytes. */
export function decodeText(bytes: Buffer, options: { fatal: boolean }): string {
  return new TextDecoder(ENCODING_OF_MARK[bytes.toString("hex", 0, 2)], options).decode(bytes);
}
