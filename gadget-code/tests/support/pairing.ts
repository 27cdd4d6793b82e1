import { until } from "@gadget/testkit";

/** The arguments that add a stand-in's bot. */
export function addArgumentsOf({ kind, settings: { token, appToken, apiUrl } }) {
  return ["channel", "add", kind, token, ...(appToken ? [appToken] : []), "--api-url", apiUrl];
}

/** Says something, and returns the text of the next message that the bot sends there. */
export async function replyTo(service, saying) {
  const earlier = new Set(service.messages().map(({ id }) => id));
  const { place } = service.say(saying);
  return (await until("a reply", () => service.messages(place).find(({ id }) => !earlier.has(id)))).text;
}

export async function pair(service, api, channelId, sender) {
  const { code } = await api.createPairingCode({ id: channelId });
  return replyTo(service, { sender, text: code });
}
