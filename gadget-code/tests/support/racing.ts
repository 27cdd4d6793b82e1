import { startScriptedModel, until } from "@gadget/testkit";

/** One more provider, whose models answer one prompt each in its own way. Only "large" has a price. */
export async function addRivals(stack, onFinished) {
  const server = await startScriptedModel({ models: ["large", "medium", "small"] });
  onFinished(() => server.close());
  await stack.cli("provider", "add", "Rivals", "openai", server.openaiUrl, "none");
  await stack.cli("provider", "model", "Rivals", "large", "--input-price", "3", "--output-price", "15");
  const provider = (await stack.api.listProviders()).items.find(({ name }) => name === "Rivals")._id;

  /** `steps` is a script for each model. */
  function script(steps, prompt?: string) {
    const length = Math.max(...Object.values(steps).map((own) => own.length));
    const stepAt = (index) => (request) => steps[request.body.model][index] ?? steps[request.body.model].at(-1);
    return server.script(
      Array.from({ length }, (_, index) => stepAt(index)),
      prompt,
    );
  }

  const choose = (...names) => names.map((llm) => ({ provider, llm }));
  const start = (project, names, steps, fields = {}) =>
    stack.api.createRace({
      id: project._id,
      body: { prompt: script(steps).prompt, models: choose(...names), ...fields },
    });
  const when = (race, isWanted) =>
    until(`a race where ${isWanted}`, async () => {
      const now = await stack.api.getRace({ id: race._id });
      return isWanted(now) && now;
    });
  return { provider, script, choose, start, when, ended: (race) => when(race, ({ status }) => status === "ended") };
}
