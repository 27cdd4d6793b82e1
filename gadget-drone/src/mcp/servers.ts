import type { IOutside } from "../sandbox/network/outside.ts";
import type { Connection } from "./connection.ts";
import type { Definition } from "./definition.ts";

const IDLE_MS = 30 * 60_000;

/** A checkout's MCP servers, which stay up between its turns. Their processes are among those of its commands. */
export class Servers {
  readonly #outside: IOutside;
  readonly #connections = new Map<string, Connection>();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(outside: IOutside) {
    this.#outside = outside;
  }

  /** `key` stands for all that a running server cannot change: its definition, its variables and its sandbox. */
  async connectionFor(key: string, definition: Definition, variables: Record<string, string>): Promise<Connection> {
    const { Connection } = await import("./connection.ts");
    const connection = this.#connections.get(key) ?? new Connection(definition, variables, this.#outside);
    this.#connections.set(key, connection);
    return connection;
  }

  isRunning(key: string): boolean {
    return this.#connections.get(key)?.isOpen ?? false;
  }

  async keepOnly(keys: string[]): Promise<void> {
    const others = [...this.#connections].filter(([key]) => !keys.includes(key));
    for (const [key] of others) this.#connections.delete(key);
    await Promise.all(others.map(([, connection]) => connection.close()));
  }

  /** Puts off the end of idle servers. One that has been ended starts again when it is next needed. */
  markUsed(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      for (const connection of this.#connections.values()) void connection.close();
    }, IDLE_MS).unref();
  }
}
