// Who gets a provider's next slot: the waiting user whose last one was longest ago, so users take turns however many
// requests each has. One user's requests keep their order. A minor request goes behind all others, and costs its user no place.

export interface ITicket {
  id: string;
  user: string;
  isMinor?: true;
  /** Its web node keeps putting this off. So a dead node's tickets lapse. */
  expiresAt: number;
}

export interface IQueue {
  running: ITicket[];
  /** In order of arrival. */
  waiting: ITicket[];
  /** Users, from the least to the most recently served. One who is between two requests keeps their place. */
  served: string[];
}

export const EMPTY_QUEUE: IQueue = { running: [], waiting: [], served: [] };

/** The waiting tickets in the order in which they would run if no more came. */
export function inServingOrder({ waiting, served }: IQueue): ITicket[] {
  const recency = new Map(served.map((user, index) => [user, index]));
  const counts = new Map<string, number>();
  const firstArrivals = new Map<string, number>();
  const ranked = waiting
    .filter(({ isMinor }) => !isMinor)
    .map((ticket, index) => {
      const round = counts.get(ticket.user) ?? 0;
      counts.set(ticket.user, round + 1);
      if (round === 0) firstArrivals.set(ticket.user, index);
      // A user who was never served goes before all who were.
      return {
        ticket,
        round,
        rank: recency.get(ticket.user) ?? (firstArrivals.get(ticket.user) ?? 0) - waiting.length,
      };
    });
  ranked.sort((a, b) => a.round - b.round || a.rank - b.rank);
  return [...ranked.map(({ ticket }) => ticket), ...waiting.filter(({ isMinor }) => isMinor)];
}

/** Fills the free slots. */
export function admit(queue: IQueue, limit: number): IQueue {
  const admitted = inServingOrder(queue).slice(0, Math.max(0, limit - queue.running.length));
  const newestFirst = [...queue.served, ...admitted.flatMap(({ user, isMinor }) => (isMinor ? [] : user))].reverse();
  return {
    running: [...queue.running, ...admitted],
    waiting: queue.waiting.filter((ticket) => !admitted.includes(ticket)),
    served: [...new Set(newestFirst)].reverse(),
  };
}
