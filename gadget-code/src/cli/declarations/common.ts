export const JSON_OPTION = ["--json", "print JSON"] as const;
export const EMAIL = ["<email>", "the user's email"] as const;
export const PROVIDER = ["<provider>", "its id or name"] as const;
export const SECRET_HELP = '"-" reads it from standard input; a terminal asks for it';

type Actions<Name extends string> = Record<Name, (...args: never[]) => Promise<void>>;
type Action = (...args: unknown[]) => Promise<void>;

export function lazily<Module>(load: () => Promise<Module>): (name: keyof Module & string) => Action {
  return (name) =>
    async (...args) => {
      const actions = (await load()) as Actions<typeof name>;
      await actions[name](...(args as never[]));
    };
}
