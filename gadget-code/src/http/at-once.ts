import { GadgetError } from "@gadget/api";

export type AtOnce = <Result>(userId: string, work: () => Promise<Result>) => Promise<Result>;

/** Refuses a user's work while `most` of that kind are under way for them on this web node. `kind` is a plural. */
export function limitAtOnce(most: number, kind: string): AtOnce {
  const users: string[] = [];
  return async (userId, work) => {
    if (users.filter((other) => other === userId).length >= most) {
      throw new GadgetError("rate_limited", `You have ${most} ${kind} under way. Let one end.`);
    }
    users.push(userId);
    try {
      return await work();
    } finally {
      users.splice(users.indexOf(userId), 1);
    }
  };
}
