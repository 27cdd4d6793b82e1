import type { IProject } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";

export interface IProjectRecord extends Omit<IProject, "createdAt" | "hasGitToken"> {
  /** The fingerprints of the repository's MCP servers that may run. */
  approvedServers: string[];
  /** Encrypted, or "". */
  gitToken: string;
  user: string;
  createdAt: Date;
}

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
    drone: String,
    status: String,
    createdAt: Date,
  },
  { versionKey: false },
).index({ user: 1, name: 1 });

export function projectModel(connection: Connection): Model<IProjectRecord> {
  return connection.model("Project", schema, "projects");
}

export function toProject({
  user: _user,
  approvedServers: _servers,
  createdAt,
  gitToken,
  ...fields
}: IProjectRecord): IProject {
  return { ...fields, hasGitToken: gitToken !== "", createdAt: createdAt.toISOString() };
}
