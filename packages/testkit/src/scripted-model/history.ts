/** A message of either wire. */
export interface IWireMessage {
  role: string;
  content?: string | { text?: string; image_url?: { url: string } }[] | null;
  images?: string[];
  thinking?: string;
  reasoning_content?: string;
  tool_call_id?: string;
  tool_calls?: { id?: string; function: { arguments: unknown } }[];
}

export function contentOf({ content }: IWireMessage): string {
  return Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? "");
}

/** As base64. */
export function imagesOf({ content, images = [] }: IWireMessage): string[] {
  if (!Array.isArray(content)) return images;
  return content.flatMap(({ image_url }) => image_url?.url.replace(/^data:.*?,/, "") ?? []);
}

/** What hosted services demand of a conversation. Each rule returns the fault that it finds. */
const RULES: ((messages: IWireMessage[]) => string | undefined)[] = [
  pairingFault,
  alternationFault,
  argumentsFault,
  surrogateFault,
];

export function faultOf(messages: IWireMessage[]): string | undefined {
  return RULES.map((rule) => rule(messages)).find(Boolean);
}

function pairingFault(messages: IWireMessage[]): string | undefined {
  let awaited: (string | undefined)[] = [];
  for (const { role, tool_call_id: answered, tool_calls: calls = [] } of messages) {
    if (role === "tool") {
      if (!awaited.includes(answered)) return `Orphan result: no call awaits "${answered}".`;
      awaited.splice(awaited.indexOf(answered), 1);
    } else if (awaited.length > 0) break;
    else awaited = calls.map(({ id }) => id);
  }
  return awaited.length > 0 ? `Unanswered call: "${awaited[0]}".` : undefined;
}

function alternationFault(messages: IWireMessage[]): string | undefined {
  const index = messages.findIndex(({ role }, at) => role === "user" && messages[at - 1]?.role === "user");
  return index < 0 ? undefined : `Two user messages in a row, at message ${index}.`;
}

function argumentsFault(messages: IWireMessage[]): string | undefined {
  const broken = messages
    .flatMap(({ tool_calls = [] }) => tool_calls)
    .find((call) => !objectOf(call.function.arguments));
  return broken && `Arguments that are not a JSON object, in call "${broken.id}".`;
}

function surrogateFault(messages: IWireMessage[]): string | undefined {
  const index = messages.findIndex(hasHalfSurrogate);
  return index < 0 ? undefined : `Half a surrogate pair, in message ${index}.`;
}

function hasHalfSurrogate(value: unknown): boolean {
  if (typeof value === "string") return !value.isWellFormed();
  return value instanceof Object && Object.values(value).some(hasHalfSurrogate);
}

/** Arguments as an object, whether they came as one or as JSON text. */
export function objectOf(args: unknown): object | undefined {
  try {
    const value: unknown = typeof args === "string" ? JSON.parse(args) : args;
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
