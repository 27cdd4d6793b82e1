import { readConfig } from "../config.ts";
import { type IExposure, type IListenFlags, pinOf, resolveExposure } from "../deployment/exposure.ts";
import { cliCommand } from "../invocation.ts";
import { type IProviderOffers, listOffers, NO_OFFERS, offersFromEnvironment } from "../providers/offers.ts";
import type { Providers } from "../providers/providers.ts";
import type { IServices } from "../services.ts";
import { checkDroneProgram, runLocalDrone } from "./local-drone.ts";
import { printLine, printProgress } from "./output.ts";
import { checkAddress, checkGit } from "./preflight.ts";
import { withServicesUntilStopped } from "./services.ts";

export async function serve(flags: IListenFlags): Promise<void> {
  await runService(await resolveExposure(flags, readConfig(process.env)), NO_OFFERS, async () => {});
}

export async function up(flags: IListenFlags & { sandbox: boolean }): Promise<void> {
  const exposure = await resolveExposure(flags, readConfig(process.env));
  await checkGit();
  checkDroneProgram();
  const offers = offersFromEnvironment(process.env);
  await runService(exposure, offers, (services, url, stop) => {
    reportProviders(services.providers, offers).catch((error: unknown) => services.logger.warn(error));
    // Pinned even if a public authority issued it, since it does not name this machine's own address.
    const pin = exposure.certificate && pinOf(exposure.certificate);
    return runLocalDrone(services, { url, pin, isTrusted: !flags.sandbox }, stop);
  });
}

/** Runs until a signal. Then `companion` ends first, while it can still reach the web app, and the database last. */
async function runService(
  exposure: IExposure,
  offers: IProviderOffers,
  companion: (services: IServices, url: string, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  await checkAddress(exposure);
  const loading = import("../web-app.ts");
  await withServicesUntilStopped(async (services, stopped) => {
    const setupToken = await services.accounts.issueSetupToken();
    const webApp = await (await loading).startWebApp({ ...services, offers, exposure });
    announce(exposure, webApp.url, setupToken);

    const stop = new AbortController();
    const accompanying = companion(services, webApp.url, stop.signal);
    await stopped;
    printProgress("Stopping…");
    stop.abort();
    await accompanying;
    await webApp.close();
  });
}

function announce({ publicUrl, certificate }: IExposure, localUrl: string, setupToken: string | undefined): void {
  printLine(`Gadget Code is running at ${publicUrl ? `${publicUrl} (listening on ${localUrl})` : localUrl}`);
  if (certificate?.needsPin) {
    printLine(`If a browser warns of its certificate, compare the SHA-256: ${certificate.leaf.fingerprint256}`);
  }
  if (!setupToken) return;
  console.log(`\nOpen this one-time link to create your account:\n\n  ${publicUrl ?? localUrl}/setup#${setupToken}\n`);
}

async function reportProviders(providers: Providers, offers: IProviderOffers): Promise<void> {
  const [added, offered] = await Promise.all([providers.list(), listOffers(providers, offers)]);
  if (added.length) printLine(`Providers: ${added.map(({ name }) => name).join(", ")}`);
  for (const { name, baseUrl, foundIn } of offered) {
    printLine(`Found ${name} at ${baseUrl} (${foundIn}). An admin can add it in the IDE with one click.`);
  }
  if (added.length || offered.length) return;
  printLine("No model provider was found. Start Ollama, or add a provider from another terminal:");
  console.log(`\n  ${cliCommand()} provider add OpenAI openai https://api.openai.com\n`);
}
