// One MCP server of a checkout. It is started when it is needed, and again after it has failed.
import { GadgetError, messageOf } from "@gadget/api";
import { type CallToolResult, Client, type Tool, type Transport } from "@modelcontextprotocol/client";
import manifest from "../../package.json" with { type: "json" };
import type { IAttendant, ICommandRunner } from "../sandbox/command-runner.ts";
import type { IOutside } from "../sandbox/network/outside.ts";
import { createGatedFetch } from "../sandbox/network/request.ts";
import type { Definition } from "./definition.ts";
import { programTransport } from "./program-transport.ts";
import { remoteTransport } from "./remote-transport.ts";

/** The SDK's own limit would count the wait for a person. Callers keep the time. */
const UNTIMED = { timeout: 2 ** 31 - 1 };
const MAX_CAUSE = 800;

/** Who is waiting for a server, and where a program would be started for them. */
export interface IUse extends IAttendant {
  commands: ICommandRunner;
}

interface ILink {
  client: Client;
  ready: Promise<void>;
  /** Why it can answer no more. */
  failure?: string;
}

export class Connection {
  readonly #definition: Definition;
  readonly #variables: Record<string, string>;
  readonly #outside: IOutside;
  #use!: IUse;
  #link: ILink | undefined;
  #listing: Promise<Tool[]> | undefined;

  constructor(definition: Definition, variables: Record<string, string>, outside: IOutside) {
    this.#variables = variables;
    this.#definition = definition;
    this.#outside = outside;
  }

  get isOpen(): boolean {
    return this.#link !== undefined;
  }

  get isListing(): boolean {
    return this.#listing !== undefined;
  }

  /** Asked for at each turn, which also shows whether the server is still there. */
  listTools(use: IUse): Promise<Tool[]> {
    this.#attend(use);
    const list = async (): Promise<Tool[]> => (await this.#ask((client) => client.listTools(undefined, UNTIMED))).tools;
    // An HTTP server that was restarted since the last turn has forgotten the session.
    const mayBeStale = this.isOpen && "url" in this.#definition;
    this.#listing ??= (mayBeStale ? list().catch(list) : list()).finally(() => {
      this.#listing = undefined;
    });
    return this.#listing;
  }

  /** Not the SDK's `callTool`, which would run the patterns of the server's output schema in the drone. */
  callTool(use: IUse, name: string, parameters: Record<string, unknown>): Promise<CallToolResult> {
    this.#attend(use);
    const request = { method: "tools/call", params: { name, arguments: parameters } } as const;
    return this.#ask((client) => client.request(request, { ...UNTIMED, signal: use.ended }));
  }

  async close(): Promise<void> {
    if (this.#link) await this.#drop(this.#link, "it was ended");
  }

  #attend(use: IUse): void {
    this.#use = use;
    if ("command" in this.#definition) use.commands.attend(use);
  }

  async #ask<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    this.#link ??= this.#connect();
    const link = this.#link;
    try {
      await link.ready;
      return await request(link.client);
    } catch (error) {
      const cause = (link.failure ?? messageOf(error)).slice(0, MAX_CAUSE).replace(/\.?\s*$/, "");
      throw new GadgetError("unavailable", cause);
    }
  }

  #connect(): ILink {
    const client = new Client({ name: "gadget-code", version: manifest.version });
    const fail = (cause: string): void => void this.#drop(link, cause);
    const ready = this.#transport(fail).then((transport) => client.connect(transport, UNTIMED));
    const link: ILink = { client, ready };
    ready.catch((error: unknown) => fail(messageOf(error)));
    return link;
  }

  async #transport(onFailure: (cause: string) => void): Promise<Transport> {
    const definition = this.#definition;
    if ("command" in definition) return programTransport(definition, this.#use.commands, onFailure);
    return remoteTransport(
      definition,
      this.#variables,
      await createGatedFetch(this.#outside, () => this.#use),
      onFailure,
    );
  }

  async #drop(link: ILink, cause: string): Promise<void> {
    if (this.#link !== link) return;
    this.#link = undefined;
    link.failure = cause;
    // It is given up either way, and its processes end with the checkout's at the latest.
    await link.client.close().catch(() => {});
  }
}
