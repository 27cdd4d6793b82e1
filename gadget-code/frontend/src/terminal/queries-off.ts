import type { IFunctionIdentifier, Terminal } from "@xterm/xterm";

/** Status, cursor position, device attributes and modes. */
const QUERIES: IFunctionIdentifier[] = [
  { final: "n" },
  { prefix: "?", final: "n" },
  { final: "c" },
  { prefix: ">", final: "c" },
  { intermediates: "$", final: "p" },
  { prefix: "?", intermediates: "$", final: "p" },
];
const COLOUR_SETTINGS = [4, 10, 11, 12];

/** The drone answers programs' queries. An answer from each open tab as well would show up as typed text. */
export function turnQueriesOff({ parser }: Terminal): void {
  for (const query of QUERIES) parser.registerCsiHandler(query, () => true);
  parser.registerDcsHandler({ intermediates: "$", final: "q" }, () => true);
  for (const setting of COLOUR_SETTINGS) parser.registerOscHandler(setting, (text) => text.includes("?"));
}
