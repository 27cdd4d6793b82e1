import { RateLimiterMemory } from "rate-limiter-flexible";

export const GUESS_MINUTES = 10;

/** Kept in memory, since one web node holds a channel. */
export class SenderLimits {
  readonly #guesses = new RateLimiterMemory({ points: 10, duration: GUESS_MINUTES * 60 });
  readonly #hints = new RateLimiterMemory({ points: 1, duration: 60 });
  readonly #repliesByChannel = new RateLimiterMemory({ points: 120, duration: 60 });

  /** "last" is for the first guess over the limit, which is told so. */
  async guess(channel: string, sender: string): Promise<"allowed" | "last" | "refused"> {
    const over = await excessOf(this.#guesses, `${channel} ${sender}`);
    return over === 0 ? "allowed" : over === 1 ? "last" : "refused";
  }

  async forgetGuesses(channel: string, sender: string): Promise<void> {
    await this.#guesses.delete(`${channel} ${sender}`);
  }

  async mayHint(channel: string, sender: string): Promise<boolean> {
    return (await excessOf(this.#hints, `${channel} ${sender}`)) === 0;
  }

  /** A crowd of strangers must not use up the rate at which the bot may send. */
  async mayAnswerStranger(channel: string): Promise<boolean> {
    return (await excessOf(this.#repliesByChannel, channel)) === 0;
  }
}

async function excessOf(limiter: RateLimiterMemory, key: string): Promise<number> {
  return Math.max(0, (await limiter.penalty(key)).consumedPoints - limiter.points);
}
