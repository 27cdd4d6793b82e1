// A ban or a revocation may be made by any process, so each web node asks the database about its own live sockets.
const RECHECK_MS = 1500;

interface IWatch {
  token: string;
  onRevoked: () => void;
}

/** Checks every watched token in one batch, on a timer that runs only while there is one. */
export class Revocations {
  private readonly watches = new Set<IWatch>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly validAmong: (tokens: string[]) => Promise<Set<string>>) {}

  watch(token: string, onRevoked: () => void): () => void {
    const watch = { token, onRevoked };
    this.watches.add(watch);
    this.schedule();
    return () => void this.watches.delete(watch);
  }

  private schedule(): void {
    if (this.watches.size > 0) this.timer ??= setTimeout(() => this.recheck(), RECHECK_MS).unref();
  }

  private async recheck(): Promise<void> {
    const watches = [...this.watches];
    // An outage revokes nothing: the sockets stay, and the next round asks again.
    const valid = await this.validAmong([...new Set(watches.map(({ token }) => token))]).catch(() => undefined);
    for (const watch of watches) {
      if (valid && !valid.has(watch.token) && this.watches.delete(watch)) watch.onRevoked();
    }
    this.timer = undefined;
    this.schedule();
  }
}
