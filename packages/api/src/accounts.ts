import { z } from "zod";
import { idSchema, nameSchema, timeSchema } from "./common.ts";

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@<>]+@[^\s@<>]+$/, "must look like name@example.com");

const passwordSchema = z.string().min(8, "must be at least 8 characters").max(1024, "must be at most 1,024 characters");

export const newUserSchema = z.object({ email: emailSchema, password: passwordSchema, displayName: nameSchema });
export type INewUser = z.infer<typeof newUserSchema>;

export const userSchema = z.object({
  _id: idSchema,
  email: z.string(),
  displayName: z.string(),
  isAdmin: z.boolean(),
  isBanned: z.boolean(),
  createdAt: timeSchema,
});
export type IUser = z.infer<typeof userSchema>;

export const signedInSchema = z.object({ token: z.string(), user: userSchema });
export type ISignedIn = z.infer<typeof signedInSchema>;

/** A personal API token or a drone token. Only its hash is stored, so it is shown whole once, when it is made. */
export const tokenSchema = z.object({
  _id: idSchema,
  kind: z.enum(["api", "drone"]),
  name: z.string(),
  /** Its last few characters. */
  hint: z.string(),
  createdAt: timeSchema,
  lastUsedAt: timeSchema.nullable(),
});
export type IToken = z.infer<typeof tokenSchema>;
