import type { Item } from "@radix-ui/react-dropdown-menu";
import { createContext } from "react";

/** The popup hands its library's item down, so that listing a menu's items does not load the library. */
export const MenuItemContext = createContext<typeof Item | undefined>(undefined);
