import type { IUser, RouteId, RouteName, RouteResponse, Routes } from "@gadget/api";
import type { Request, Response } from "express";
import type { z } from "zod";

type Parsed<Name extends RouteName, Part extends string> =
  Routes[Name] extends Record<Part, infer Schema> ? Record<Part, z.output<Schema>> : unknown;

/** A request that has been authenticated and validated as its route demands. */
type RouteRequest<Name extends RouteName> = RouteId<Name> &
  Parsed<Name, "query"> &
  Parsed<Name, "body"> & {
    user: Routes[Name] extends { access: "public" } ? IUser | undefined : IUser;
    request: Request;
    response: Response;
  };

type Answer<Name extends RouteName> = Routes[Name] extends { response: unknown }
  ? Promise<RouteResponse<Name>>
  : Promise<void>;

export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (request: RouteRequest<Name>) => Answer<Name>;
};
