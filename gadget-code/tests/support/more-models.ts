import { startScriptedModel, Workbench } from "@gadget/testkit";
import { afterAll } from "vitest";

/** One more scripted model server, added as a provider, with a workbench that uses it. */
export async function addModel(stack, name, limits) {
  const model = await startScriptedModel(limits);
  afterAll(() => model.close());
  await stack.cli("provider", "add", name, "openai", model.openaiUrl, "none");
  const { _id } = (await stack.api.listProviders()).items.find((provider) => provider.name === name);
  return { model, providerId: _id, bench: new Workbench(stack.api, model, _id) };
}
