import { nameFromPrompt } from "../chat-sessions/naming.ts";

/** A longer line is a model that answered the request, or refused it. */
const MOST_WORDS = 12;
const FENCE_OR_LEAD_IN = /^(```.*|.*[:：])$/;
const WRAPPING = /^[\s#>*_`"'“”„‘’«»「」-]+|[\s*_`"'“”‘’«»「」.。]+$/g;

/** The title in a model's reply, as plain text on one line. Undefined when the reply holds none. */
export function cleanTitle(reply: string): string | undefined {
  const line = reply
    .split(/[\r\n]/)
    .map((each) => each.replace(/\*\*/g, "").trim())
    .find((each) => each && !FENCE_OR_LEAD_IN.test(each));
  const title = (line ?? "")
    .replace(/\p{Cc}/gu, " ")
    .replace(/\p{Bidi_Control}|["“”`]/gu, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(WRAPPING, "")
    .replace(/^title\s*[:：]/i, "")
    .replace(WRAPPING, "");
  const isTitle = /\p{L}/u.test(title) && !/^[{<]/.test(title) && title.split(/\s+/).length <= MOST_WORDS;
  return isTitle ? nameFromPrompt(title.toWellFormed()) : undefined;
}
