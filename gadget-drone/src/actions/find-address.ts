const LOCAL_URL =
  /\b(https?):\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d{2,5})(?!\.?\w)(\/[^\s"'<>`)\]]*)?/i;
/** Many servers name only their port. */
const PLAIN_PORT =
  /\b(?:listening|running|started|serving)\b.{0,40}?(?:\bport:? |(?:localhost|\.[01]|[ \]:]):)(\d{2,5})\b/i;
const ABOUT_ANOTHER =
  /\b(?:error|failed|refused|E[A-Z]+REFUSED|EADDRINUSE|in use|proxy|proxying|debugger|waiting|connect\w*)\b/i;
/** A package manager repeats the script that it is about to run. Some servers start their own lines that way too. */
const ECHOED_SCRIPT = /^[>$] (?! *(?:ready|local|listening|running|started|server)\b)/i;
const LONGEST_LINE = 1000;
const LAST_PORT = 65_535;

export interface IAddress {
  url: string;
  port: number;
}

/** Takes a service's output as plain text, in pieces cut anywhere, and finds where it says that it listens. */
export function createAddressFinder(): (text: string) => IAddress | undefined {
  let unfinished = "";
  return (text) => {
    const lines = (unfinished + text).split("\n");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) {
      const address = addressIn(line.slice(0, LONGEST_LINE));
      if (address) return address;
    }
    return undefined;
  };
}

function addressIn(line: string): IAddress | undefined {
  const [, scheme = "http", digits = PLAIN_PORT.exec(line)?.[1], path = "/"] = LOCAL_URL.exec(line) ?? [];
  const port = Number(digits);
  if (!(port > 0 && port <= LAST_PORT) || ABOUT_ANOTHER.test(line) || ECHOED_SCRIPT.test(line)) return undefined;
  return { url: new URL(`${scheme}://localhost:${port}${path.replace(/[.,;:!]+$/, "")}`).href, port };
}
