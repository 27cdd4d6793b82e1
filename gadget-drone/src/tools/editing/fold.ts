import { toByteText } from "./byte-text.ts";

const LOOK_ALIKES = {
  "'": "\u2018\u2019\u201A\u201B",
  '"': "\u201C\u201D\u201E\u201F",
  "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
  " ": "\u00A0\u2002\u2003\u2007\u2009\u200A\u202F",
  "...": "\u2026",
};

const PLAIN_FORMS = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, forms]) => [...forms].map((form) => [toByteText(form), plain] as const)),
);

/** What a pass may overlook, as regular expressions over byte text. */
export const DIFFERENCES = {
  carriageReturn: "\\r(?=\\n)",
  // The look-behind keeps a long run of spaces from being scanned once for each of them.
  trailingSpace: "(?<![ \\t])[ \\t]+(?=\\r?\\n|$)",
  punctuation: [...PLAIN_FORMS.keys()].join("|"),
  indent: "(?<=^|\\n)[ \\t]+",
};

export interface IFolded {
  text: string;
  /** The earliest offset in the original for an offset in `text`. Undefined inside a folded character. */
  originalOffset(offset: number): number | undefined;
}

/** Makes punctuation plain and drops the other differences, remembering the way back. */
export function fold(original: string, differences: RegExp): IFolded {
  // For each change: where it starts and ends in the folded text, and where it ends in the original.
  const starts: number[] = [];
  const ends: number[] = [];
  const originalEnds: number[] = [];
  let shrunk = 0;
  const text = original.replace(differences, (found: string, at: number) => {
    const plain = PLAIN_FORMS.get(found) ?? "";
    starts.push(at - shrunk);
    ends.push(at - shrunk + plain.length);
    originalEnds.push(at + found.length);
    shrunk += found.length - plain.length;
    return plain;
  });

  return {
    text,
    originalOffset(offset) {
      const last = countBelow(starts, offset) - 1;
      const beyond = offset - (ends[last] ?? 0);
      return beyond < 0 ? undefined : (originalEnds[last] ?? 0) + beyond;
    },
  };
}

function countBelow(ascending: number[], limit: number): number {
  let low = 0;
  for (let high = ascending.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
