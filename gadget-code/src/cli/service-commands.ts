import { commandFor } from "../invocation.ts";
import { type IProviderOffers, listOffers, NO_OFFERS, offersFromEnvironment } from "../providers/offers.ts";
import type { Providers } from "../providers/providers.ts";
import type { IServices } from "../services.ts";
import { checkDroneProgram, runLocalDrone } from "./local-drone.ts";
import { printLine, printProgress } from "./output.ts";
import { checkAddress, checkGit, type IAddress } from "./preflight.ts";
import { withServicesUntilStopped } from "./services.ts";

export function serve(address: IAddress): Promise<void> {
  return runService(address, NO_OFFERS, async () => {});
}

export async function up({ sandbox, ...address }: IAddress & { sandbox: boolean }): Promise<void> {
  await checkGit();
  checkDroneProgram();
  const offers = offersFromEnvironment(process.env);
  await runService(address, offers, (services, url, stop) => {
    reportProviders(services.providers, offers).catch((error: unknown) => services.logger.warn(error));
    return runLocalDrone(services, ["--server", url, ...(sandbox ? [] : ["--no-sandbox"])], stop);
  });
}

/** Runs until a signal. Then `companion` ends first, while it can still reach the web app, and the database last. */
async function runService(
  { host, port }: IAddress,
  offers: IProviderOffers,
  companion: (services: IServices, url: string, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  await checkAddress({ host, port });
  const loading = import("../web-app.ts");
  await withServicesUntilStopped(async (services, stopped) => {
    const setupToken = await services.accounts.issueSetupToken();
    const webApp = await (await loading).startWebApp({ ...services, offers, host, port });
    printLine(`Gadget Code is running at ${webApp.url}`);
    if (setupToken)
      console.log(`\nOpen this one-time link to create your account:\n\n  ${webApp.url}/setup#${setupToken}\n`);

    const stop = new AbortController();
    const accompanying = companion(services, webApp.url, stop.signal);
    await stopped;
    printProgress("Stopping…");
    stop.abort();
    await accompanying;
    await webApp.close();
  });
}

async function reportProviders(providers: Providers, offers: IProviderOffers): Promise<void> {
  const [added, offered] = await Promise.all([providers.list(), listOffers(providers, offers)]);
  if (added.length) printLine(`Providers: ${added.map(({ name }) => name).join(", ")}`);
  for (const { name, baseUrl, foundIn } of offered) {
    printLine(`Found ${name} at ${baseUrl} (${foundIn}). An admin can add it in the IDE with one click.`);
  }
  if (added.length || offered.length) return;
  printLine("No model provider was found. Start Ollama, or add a provider from another terminal:");
  console.log(`\n  ${commandFor("gadget-code")} provider add OpenAI openai https://api.openai.com\n`);
}
