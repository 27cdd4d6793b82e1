// An edit works on "byte text": a string with one character for each byte. Any file survives the trip there and back,
// whatever its encoding, and string offsets are byte offsets.

export function toByteText(text: string): string {
  return Buffer.from(text).toString("latin1");
}

export function fromByteText(byteText: string): string {
  return Buffer.from(byteText, "latin1").toString();
}

/** The line of each offset, counting from 1. The offsets must ascend. */
export function lineNumbersAt(text: string, offsets: number[]): number[] {
  let line = 1;
  let feed = text.indexOf("\n");
  return offsets.map((offset) => {
    for (; feed >= 0 && feed < offset; feed = text.indexOf("\n", feed + 1)) line++;
    return line;
  });
}

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

export function isBlank(line: string): boolean {
  return !/[^ \t\r]/.test(line);
}
