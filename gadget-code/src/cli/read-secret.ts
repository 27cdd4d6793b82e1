import { text } from "node:stream/consumers";
import { isCancel, password } from "@clack/prompts";
import { GadgetError } from "@gadget/api";

/** The argument itself, standard input for "-", or else what is typed at a terminal. */
export async function readSecret(label: "password" | "API key", argument: string | undefined): Promise<string> {
  if (argument !== undefined && argument !== "-") return argument;
  if (process.stdin.isTTY) return label === "password" ? askForNewPassword() : askForSecret(label);
  if (argument === undefined) {
    throw new GadgetError("invalid", `The ${label} is missing. Give it as an argument, or give "-" and pipe it in.`);
  }
  const [line, ...others] = (await text(process.stdin)).split(/[\r\n]+/).filter((each) => each.trim());
  if (line && others.length === 0) return line;
  const found = line ? "several lines" : "nothing";
  throw new GadgetError("invalid", `Standard input held ${found}. Pipe in the ${label} alone, on one line.`);
}

async function askForNewPassword(): Promise<string> {
  const typed = await askForSecret("Password");
  if (typed === (await askForSecret("The same password again"))) return typed;
  throw new GadgetError("invalid", "The two passwords differ. Run the command again.");
}

export async function askForSecret(message: string): Promise<string> {
  const typed = await password({ message, output: process.stderr });
  if (isCancel(typed)) throw new GadgetError("invalid", "Cancelled. Nothing was changed.");
  return typed ?? "";
}
