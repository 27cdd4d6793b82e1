import type { IProviderConnection, Providers } from "../providers/providers.ts";
import type { RecentChecks } from "../sockets/recent-checks.ts";
import type { Budgets } from "../usage/budgets.ts";

/** Where the relay sends a provider's calls, and with which key. */
export class Upstreams {
  constructor(
    private readonly providers: Providers,
    private readonly budgets: Budgets,
    private readonly recent: RecentChecks,
  ) {}

  /** Refuses a user who has reached their budget. */
  async of(providerId: string, userId: string): Promise<IProviderConnection> {
    const [upstream, refusal] = await Promise.all([
      this.recent.of(`provider ${providerId}`, () => this.providers.connectionOf(providerId)),
      this.budgets.refusalFor(userId),
    ]);
    if (refusal) throw refusal;
    return upstream;
  }

  /** Looks it up while the drone gets ready. A failure is for the call itself to report. */
  expectCall(providerId: string, userId: string): void {
    this.of(providerId, userId).catch(() => undefined);
  }
}
