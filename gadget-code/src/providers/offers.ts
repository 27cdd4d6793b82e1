import { isIPv6 } from "node:net";
import { normalizeBaseUrl } from "@gadget/ai";
import { type ApiType, GadgetError, type IAiProvider, type IProviderOffer } from "@gadget/api";
import type { Providers } from "./providers.ts";

export const OLLAMA_PORT = 11434;
const OLLAMA_ANSWER_MS = 1500;
const OPENAI_URL = "https://api.openai.com";

interface IKeyedOffer extends IProviderOffer {
  apiKey: string;
}

/** Looks, each time that it is asked, for providers that could be added. */
export interface IProviderOffers {
  find(): Promise<IKeyedOffer[]>;
}

export const NO_OFFERS: IProviderOffers = { find: async () => [] };

export function offersFromEnvironment(env: NodeJS.ProcessEnv): IProviderOffers {
  return {
    async find() {
      const found = await Promise.allSettled([findOllama(env), findOpenAi(env)]);
      return found.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : []));
    },
  };
}

/** The offers that have not been added yet, without their keys. */
export async function listOffers(providers: Providers, offers: IProviderOffers): Promise<IProviderOffer[]> {
  const [found, added] = await Promise.all([offers.find(), providers.list()]);
  return found.filter((offer) => !added.some(isFrom(offer))).map(({ apiKey: _, ...offer }) => offer);
}

/** Accepting an offer twice gives the same provider. */
export async function acceptOffer(providers: Providers, offers: IProviderOffers, type: ApiType): Promise<IAiProvider> {
  const offer = (await offers.find()).find(({ apiType }) => apiType === type);
  if (!offer) throw new GadgetError("not_found", "That provider is no longer on offer. Check that it is running.");
  const added = await providers.list();
  const isNameTaken = added.some(({ name }) => name.toLowerCase() === offer.name.toLowerCase());
  const name = isNameTaken ? `${offer.name} (${new URL(offer.baseUrl).host})` : offer.name;
  return added.find(isFrom(offer)) ?? providers.add({ ...offer, name });
}

function isFrom(offer: IProviderOffer): (provider: IAiProvider) => boolean {
  const addressOf = ({ baseUrl }: { baseUrl: string }): string => baseUrl.replace("//localhost:", "//127.0.0.1:");
  return (provider) => provider.apiType === offer.apiType && addressOf(provider) === addressOf(offer);
}

async function findOllama(env: NodeJS.ProcessEnv): Promise<IKeyedOffer | undefined> {
  const baseUrl = normalizeBaseUrl("ollama", ollamaUrlOf(env.OLLAMA_HOST ?? ""));
  const response = await fetch(`${baseUrl}/api/tags`, { signal: AbortSignal.timeout(OLLAMA_ANSWER_MS) });
  const { models } = (await response.json()) as { models?: unknown };
  if (!Array.isArray(models)) return undefined;
  const foundIn = env.OLLAMA_HOST?.trim() ? "OLLAMA_HOST" : "Ollama's default address";
  return { apiType: "ollama", name: "Ollama", baseUrl, apiKey: "", foundIn };
}

async function findOpenAi(env: NodeJS.ProcessEnv): Promise<IKeyedOffer | undefined> {
  const apiKey = env.OPENAI_API_KEY?.trim();
  if (!apiKey) return undefined;
  const baseUrl = normalizeBaseUrl("openai", env.OPENAI_BASE_URL?.trim() || OPENAI_URL);
  const name = baseUrl.startsWith(`${OPENAI_URL}/`) ? "OpenAI" : "OpenAI-compatible";
  return { apiType: "openai", name, baseUrl, apiKey, foundIn: "OPENAI_API_KEY" };
}

/** Reads OLLAMA_HOST as Ollama does: every part is optional, and a scheme brings its own default port. */
export function ollamaUrlOf(ollamaHost: string): string {
  const value = ollamaHost.replace(/^[\s"']+|[\s"']+$/g, "");
  const [, scheme, authority = "", path = ""] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(value) ?? [];
  const [, host = "", port] = /^(.*?)(?::(\d+))?$/s.exec(isIPv6(authority) ? `[${authority}]` : authority) ?? [];
  // These mean "every interface" to the server. A client needs one of them.
  const reachable = host.replace(/^(0\.0\.0\.0)?$/, "127.0.0.1").replace("[::]", "[::1]");
  const chosenPort = port ?? (scheme ? undefined : OLLAMA_PORT);
  return `${scheme ?? "http"}://${reachable}${chosenPort ? `:${chosenPort}` : ""}${path}`;
}
