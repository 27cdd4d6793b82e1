import { z } from "zod";
import { grantedPermissionsSchema, permissionsSchema } from "./approvals.ts";
import { idSchema, nameSchema, timeSchema } from "./common.ts";
import { CHECK_LIMITS } from "./limits.ts";

const REMOTE_URL = /^(?:(?:https?|ssh|git):\/\/[^\s-]\S*|(?:[\w.][\w.-]*@)?\w[\w.-]*:(?!:|\/\/)[^\s-]\S*)$/i;
const LOCAL_PATH = /^(?:\/|~\/|file:\/\/\/)\P{Cc}*$/u;
/** A password, or a token in the place of the user's name. */
const EMBEDDED_SECRET = /^[a-z]+:\/\/(?:[^/:]*:[^/]*|(?=[^/@]*\d)[\w.%-]{20,})@/i;

export type SourceKind = "remote" | "local" | "empty";

export function sourceKindOf(gitUrl: string): SourceKind {
  if (gitUrl === "") return "empty";
  return LOCAL_PATH.test(gitUrl) ? "local" : "remote";
}

/** Nothing that git could take for an option, or for a transport that runs a program. */
const gitUrlSchema = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (url) => url === "" || REMOTE_URL.test(url) || LOCAL_PATH.test(url),
    "must be an https, ssh or git URL, or a full path such as /home/me/app or ~/app",
  )
  .refine(
    (url) => !EMBEDDED_SECRET.test(url),
    "must not hold a password or a token. Remove it, and give it as the project's git token",
  );

/** The rules of `git check-ref-format --branch`. */
export const branchSchema = z
  .string()
  .trim()
  .max(200)
  .regex(
    /^(?![-/.]|HEAD$|@$)(?!.*(?:\.\.|\/\/|\/\.|@\{|\.lock(?:\/|$)|[/.]$))[^\p{Cc} ~^:?*[\\]+$/u,
    "is not a valid branch name",
  );

/** In full, since a repository hands out a commit by no shorter name. */
export const commitSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{40}$/, "must be a commit's full hash of 40 digits, which git rev-parse prints");

export const archiveStatusSchema = z.enum(["active", "archived"]);
export type ArchiveStatus = z.infer<typeof archiveStatusSchema>;

/** Written, and never read back. "" removes it. */
const gitTokenSchema = z
  .string()
  .trim()
  .max(2000)
  .regex(/^[!-~]*$/, "must be one word of plain ASCII. Copy it again");

/** Each is a `resourceKey`. */
const disabledResourcesSchema = z.array(z.string().max(300)).max(2000);

const commandSchema = (most: number): z.ZodType<string, string> =>
  z
    .string()
    .trim()
    .max(most, `must be at most ${most} characters`)
    .regex(/^[^\0]*$/, "must not hold a NUL character")
    .overwrite((text) => text.replace(/\r\n?/g, "\n"));

export const savedActionSchema = z.object({
  name: nameSchema,
  kind: z.enum(["task", "service"]),
  command: commandSchema(2000).refine(Boolean, "must not be empty"),
});
export type ISavedAction = z.infer<typeof savedActionSchema>;

export const copiedFileSchema = z
  .string()
  .trim()
  .max(300)
  .overwrite((path) => path.replace(/^\.\//, ""))
  .refine(
    (path) => !/(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)|^~\/|[\\*\p{Cc}]/iu.test(path),
    "must be the path of one file inside the repository, such as .env or api/.env.local",
  );

/** How each of a project's checkouts is prepared, and what can be run in it. */
export const preparationSettingsSchema = z.object({
  setupCommand: commandSchema(10_000),
  cleanupCommand: commandSchema(10_000),
  copiedFiles: z.array(copiedFileSchema).max(50, "can list at most 50 files"),
  actions: z
    .array(savedActionSchema)
    .max(30, "can hold at most 30")
    .refine((actions) => new Set(actions.map(({ name }) => name)).size === actions.length, "two have the same name"),
});
export type IPreparationSettings = z.infer<typeof preparationSettingsSchema>;

export const projectSchema = z.object({
  ...grantedPermissionsSchema.shape,
  ...preparationSettingsSchema.shape,
  /** Decides whether a turn's work passes. "" means that there is none. */
  checkCommand: z.string(),
  variableNames: z.array(z.string()),
  hasGitToken: z.boolean(),
  disabledResources: disabledResourcesSchema,
  _id: idSchema,
  name: z.string(),
  slug: z.string(),
  /** A URL, a path on one drone's disk, or "" for a project that starts with no files. */
  gitUrl: z.string(),
  /** The drone whose disk holds a local path. */
  drone: idSchema.nullable(),
  status: archiveStatusSchema,
  createdAt: timeSchema,
});
export type IProject = z.infer<typeof projectSchema>;

export const newProjectSchema = z.object({
  name: nameSchema,
  gitUrl: gitUrlSchema.default(""),
  gitToken: gitTokenSchema.optional(),
  droneId: idSchema.optional(),
});
export type INewProject = z.infer<typeof newProjectSchema>;

/** A new `gitUrl` drops the old token, which was given for another address. */
export const projectChangesSchema = permissionsSchema
  .extend({
    name: nameSchema,
    gitUrl: gitUrlSchema,
    gitToken: gitTokenSchema,
    /** The drone that has a local path, as when the first one is gone for good. */
    droneId: idSchema,
    disabledResources: disabledResourcesSchema,
    ...preparationSettingsSchema.shape,
    checkCommand: commandSchema(CHECK_LIMITS.commandCharacters),
    /** Written, and never read back. Null removes one, and those not named stay. */
    variables: z.record(z.string(), z.string().nullable()),
    /** More variables, as a .env file has them. */
    envText: z.string().max(100_000, "must be at most 100,000 characters"),
  })
  .partial();
export type IProjectChanges = z.infer<typeof projectChangesSchema>;

export const branchesSchema = z.object({ branches: z.array(z.string()), defaultBranch: z.string() });
export type IBranches = z.infer<typeof branchesSchema>;
