import type { IPreparationSettings, IProject } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";
import type { IStoredVariable } from "./variables.ts";

export interface IProjectRecord
  extends Partial<IPreparationSettings>,
    Omit<IProject, keyof IPreparationSettings | "checkCommand" | "variableNames" | "createdAt" | "hasGitToken"> {
  checkCommand?: string;
  /** The fingerprints of the repository's MCP servers that may run. */
  approvedServers: string[];
  /** Encrypted, or "". */
  gitToken: string;
  variables?: IStoredVariable[];
  /** How often they have changed, so that a change can tell that another came first. */
  variableEdits?: number;
  user: string;
  createdAt: Date;
}

const UNPREPARED: IPreparationSettings = { setupCommand: "", cleanupCommand: "", copiedFiles: [], actions: [] };

const schema = new Schema<IProjectRecord>(
  {
    _id: String,
    user: String,
    name: String,
    slug: String,
    gitUrl: String,
    gitToken: String,
    network: String,
    listedHosts: [String],
    approvedHosts: [String],
    allowedCommands: [String],
    approvedServers: [String],
    disabledResources: [String],
    setupCommand: String,
    cleanupCommand: String,
    checkCommand: String,
    copiedFiles: [String],
    actions: [{ _id: false, name: String, kind: String, command: String }],
    variables: [{ _id: false, name: String, encrypted: String, bytes: Number }],
    variableEdits: Number,
    drone: String,
    status: String,
    createdAt: Date,
  },
  { versionKey: false },
).index({ user: 1, name: 1 });

export function projectModel(connection: Connection): Model<IProjectRecord> {
  return modelOf(connection, "Project", schema, "projects");
}

export function toProject({
  user: _user,
  approvedServers: _servers,
  variableEdits: _edits,
  createdAt,
  gitToken,
  checkCommand = "",
  variables = [],
  ...fields
}: IProjectRecord): IProject {
  return {
    ...UNPREPARED,
    ...fields,
    checkCommand,
    variableNames: variables.map(({ name }) => name),
    hasGitToken: gitToken !== "",
    createdAt: createdAt.toISOString(),
  };
}
