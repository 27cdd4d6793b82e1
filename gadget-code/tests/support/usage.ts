/** The sum for one project, as the Usage page would get it. */
export async function usedBy(api, project, query = {}) {
  return (await api.getUsage({ query })).projects.find(({ id }) => id === project._id);
}

/** What the model told the drone, added up. */
export function reportedIn(...turns) {
  const usages = turns.flatMap(({ events }) => events.flatMap(({ usage }) => usage ?? []));
  const sumOf = (field) => usages.reduce((sum, usage) => sum + usage[field], 0);
  return { calls: usages.length, inputTokens: sumOf("inputTokens"), outputTokens: sumOf("outputTokens") };
}

export const tokensIn = ({ inputTokens, outputTokens }) => inputTokens + outputTokens;

/** For a ledger that a test fills by itself. */
export function payerFor(userId, fields = {}) {
  const names = { projectName: "Shop", providerName: "Hosted", llm: "large" };
  const prices = { inputPrice: 2, outputPrice: 10 };
  return { userId, projectId: "a".repeat(24), provider: "b".repeat(24), ...names, prices, ...fields };
}
