import { UNATTENDED } from "../../sandbox/environment.ts";
import { SET_ASIDE } from "../host-protocol.ts";

const UTF8_LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

/** Runs once, after bash's own start-up files. A checkout's real path would fill a narrow line. */
const FIRST_PROMPT = `unset PROMPT_COMMAND; checkout_root=$PWD
PS1='\\[\\e[34m\\]\${PWD/#"$checkout_root"/checkout}\\[\\e[0m\\] $ '
ls --color=auto -d / &>/dev/null && alias ls='ls --color=auto'`;

/** What every command gets, less the settings that assume nobody is there. */
export function shellEnvironment(own: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value] of Object.entries(own)) {
    if (name.startsWith(SET_ASIDE)) env[name.slice(SET_ASIDE.length)] = value;
    else if (!name.startsWith("NODE_") && UNATTENDED[name] !== value) env[name] = value;
  }
  const locale = ["LC_ALL", "LC_CTYPE"].find((name) => env[name]) ?? "LANG";
  if (!/utf-?8/i.test(env[locale] ?? "")) env[locale] = UTF8_LOCALE;
  return { ...env, COLORTERM: "truecolor", PROMPT_COMMAND: FIRST_PROMPT };
}
