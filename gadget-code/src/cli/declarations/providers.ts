import type { Command } from "commander";
import { JSON_OPTION, lazily, PROVIDER, SECRET_HELP } from "./common.ts";
import { SETTING_FLAGS } from "./model-settings.ts";

const CONCURRENCY_HELP = "how many requests it gets at once, or none for no limit";

export function addProviderCommands(program: Command): void {
  const action = lazily(() => import("../provider-commands.ts"));
  const provider = program.command("provider").description("manage the servers that models run on");
  const about = (name: string, description: string): Command =>
    provider
      .command(name)
      .description(description)
      .argument(...PROVIDER);
  provider
    .command("add")
    .description("add a provider and find its models")
    .argument("<name>", "the name to show")
    .argument("<type>", "ollama, or openai for any OpenAI-compatible server")
    .argument("<url>", "its address, as seen from the web service")
    .argument("[key]", `its API key, if it needs one; ${SECRET_HELP}`)
    .option("--concurrency <n>", CONCURRENCY_HELP)
    .option("--test [models...]", "run a small tool task on these models, or on all of a short list")
    .option(...JSON_OPTION)
    .action(action("addProvider"));
  provider
    .command("ls")
    .description("list providers")
    .option(...JSON_OPTION)
    .action(action("listProviders"));
  about("probe", "find a provider's models again")
    // Not the option's own values, or `--test PROVIDER` would take the provider for one.
    .argument("[models...]", "the models to test; all of a short list if none is named")
    .option("--test", "run a small tool task on each")
    .option(...JSON_OPTION)
    .action(action("probeProvider"));
  const model = about("model", "show or change a model's settings; the value none unsets one").argument(
    "<model>",
    "its id",
  );
  for (const [flag, help] of Object.values(SETTING_FLAGS)) model.option(`${flag} <n>`, help);
  model.option(...JSON_OPTION).action(action("configureModel"));
  about("concurrency", "limit a provider's requests, which then queue fairly between users")
    .argument("<n>", CONCURRENCY_HELP)
    .action(action("setConcurrency"));
  about("pull", "download a model into an Ollama provider")
    .argument("<model>", "its name in Ollama's library")
    .option(...JSON_OPTION)
    .action(action("pullModel"));
  provider
    .command("embedding")
    .description("show or choose the model with which search goes by meaning; it is sent everyone's text")
    .argument("[provider]", PROVIDER[1])
    .argument("[model]", "its id")
    .option("--off", "search by text alone")
    .option("--auto", "take the first embedding model on a private network, as at first")
    .option(...JSON_OPTION)
    .action(lazily(() => import("../embedding-command.ts"))("chooseEmbedding"));
  about("key", "replace a provider's API key").argument("[key]", SECRET_HELP).action(action("replaceKey"));
  about("status", "enable or disable a provider")
    .argument("<status>", "active or inactive")
    .action(action("setStatus"));
  about("remove", "remove a provider").action(action("removeProvider"));
}
