import type { IProviderConnection, Providers } from "../providers/providers.ts";
import type { RecentChecks } from "../sockets/recent-checks.ts";

/** Where the relay sends a provider's calls, and with which key. */
export class Upstreams {
  constructor(
    private readonly providers: Providers,
    private readonly recent: RecentChecks,
  ) {}

  of(providerId: string): Promise<IProviderConnection> {
    return this.recent.of(`provider ${providerId}`, () => this.providers.connectionOf(providerId));
  }

  /** Looks it up while the drone gets ready. A failure is for the call itself to report. */
  expectCall(providerId: string): void {
    this.of(providerId).catch(() => undefined);
  }
}
