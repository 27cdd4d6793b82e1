// Declares the commands. Their code is imported only when one runs, so that --help and --version are instant.
import { Command, InvalidArgumentError } from "commander";
import { VERSION } from "../version.ts";

const JSON_OPTION = ["--json", "print JSON"] as const;
const EMAIL = ["<email>", "the user's email"] as const;
const PROVIDER = ["<provider>", "its id or name"] as const;
const SECRET_HELP = '"-" reads it from standard input; a terminal asks for it';

type Actions<Name extends string> = Record<Name, (...args: never[]) => Promise<void>>;
type Action = (...args: unknown[]) => Promise<void>;

function lazily<Module>(load: () => Promise<Module>): (name: keyof Module & string) => Action {
  return (name) =>
    async (...args) => {
      const actions = (await load()) as Actions<typeof name>;
      await actions[name](...(args as never[]));
    };
}

export function createProgram(): Command {
  const program = new Command("gadget-code")
    .description("Runs and administers the Gadget Code web service.")
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")} (see --help)\n`) });
  addServiceCommands(program);
  addUserCommands(program);
  addProviderCommands(program);
  addDroneCommands(program);
  return program;
}

function addServiceCommands(program: Command): void {
  const action = lazily(() => import("./service-commands.ts"));
  const commands = [
    program.command("up").description("run the web service and one local drone").action(action("up")),
    program.command("serve").description("run the web service alone").action(action("serve")),
  ];
  for (const command of commands) {
    command
      .option("--port <number>", "the port to listen on", parsePort, 3080)
      .option("--host <address>", "the address to listen on", parseHost, "127.0.0.1");
  }
}

function addUserCommands(program: Command): void {
  const action = lazily(() => import("./user-commands.ts"));
  const user = program.command("user").description("manage accounts");
  user
    .command("add")
    .description("create an account")
    .argument(...EMAIL)
    .argument("[password]", SECRET_HELP)
    .argument("[name]", "the name to show; by default, the start of the email")
    .option(...JSON_OPTION)
    .action(action("addUser"));
  user
    .command("ls")
    .description("list accounts")
    .option(...JSON_OPTION)
    .action(action("listUsers"));
  user
    .command("password")
    .description("set a new password, and sign the user out everywhere")
    .argument(...EMAIL)
    .argument("[password]", SECRET_HELP)
    .action(action("setPassword"));

  const admin = program.command("admin").description("manage admin rights");
  const byEmail = [
    [user, "ban", "sign a user out, and refuse them and their drones", "banUser"],
    [user, "unban", "lift a ban", "unbanUser"],
    [user, "remove", "delete an account with its projects and chat sessions", "removeUser"],
    [admin, "grant", "make a user an admin", "grantAdmin"],
    [admin, "revoke", "take a user's admin rights", "revokeAdmin"],
  ] as const;
  for (const [parent, name, description, actionName] of byEmail) {
    parent
      .command(name)
      .description(description)
      .argument(...EMAIL)
      .action(action(actionName));
  }
}

function addProviderCommands(program: Command): void {
  const action = lazily(() => import("./provider-commands.ts"));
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
    .option(...JSON_OPTION)
    .action(action("addProvider"));
  provider
    .command("ls")
    .description("list providers")
    .option(...JSON_OPTION)
    .action(action("listProviders"));
  about("probe", "find a provider's models again")
    .option(...JSON_OPTION)
    .action(action("probeProvider"));
  about("pull", "download a model into an Ollama provider")
    .argument("<model>", "its name in Ollama's library")
    .option(...JSON_OPTION)
    .action(action("pullModel"));
  about("key", "replace a provider's API key").argument("[key]", SECRET_HELP).action(action("replaceKey"));
  about("status", "enable or disable a provider")
    .argument("<status>", "active or inactive")
    .action(action("setStatus"));
  about("remove", "remove a provider").action(action("removeProvider"));
}

function addDroneCommands(program: Command): void {
  const action = lazily(() => import("./drone-commands.ts"));
  const drone = program.command("drone").description("list drones, and let new ones join");
  drone
    .command("ls")
    .description("list every user's drones")
    .option(...JSON_OPTION)
    .action(action("listDrones"));
  drone
    .command("token")
    .description("print a token with which a user's drones join")
    .argument(...EMAIL)
    .option(...JSON_OPTION)
    .action(action("createToken"));
}

function parsePort(typed: string): number {
  if (/^\s*\d+\s*$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

/** Node takes an empty host for every interface, which an unset shell variable must not bring about. */
function parseHost(typed: string): string {
  if (typed.trim()) return typed.trim().replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}
