import { ChartColumn, Keyboard, LogOut, Moon, Search, Settings, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink, useNavigate } from "react-router";
import { type IControls, keysOf, PALETTE_SHORTCUT } from "../palette/shortcuts.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { useStore } from "../storage/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import logo from "./logo.svg";

const TAB =
  "flex h-7 items-center rounded-md px-2.5 font-medium text-ink-faint hover:text-ink aria-[current=page]:bg-hover aria-[current=page]:text-ink max-sm:h-9";

export function Header({ controls }: { controls: IControls }): ReactNode {
  const { api, account, user, theme } = useServices();
  const navigate = useNavigate();
  const isDark = useStore(theme.name) === "dark";
  const signOut = useAction(() => api.signOut().then(account.refresh));
  return (
    <header className="flex h-11 shrink-0 items-center gap-1 border-b bg-panel pr-2 pl-4 cramped:hidden">
      <img src={logo} alt="" className="size-5" />
      <span className="mr-4 ml-1 font-semibold max-sm:sr-only">Gadget Code</span>
      <nav aria-label="Main" className="flex flex-1 gap-0.5 max-sm:ml-2">
        <NavLink to="/" end className={TAB}>
          Home
        </NavLink>
        <NavLink to="/projects" className={TAB}>
          Projects
        </NavLink>
        <NavLink to="/usage" className={`${TAB} max-md:hidden`}>
          Usage
        </NavLink>
      </nav>
      <button
        type="button"
        aria-label="Command palette"
        onClick={() => controls.show("palette")}
        className="flex h-7 items-center justify-center gap-2 rounded-md text-ink-faint hover:text-ink max-sm:size-9 max-sm:text-ink-soft sm:mr-1 sm:w-56 sm:border sm:bg-canvas sm:px-2"
      >
        <Search />
        <span className="flex-1 text-left max-sm:hidden">Command palette</span>
        <kbd aria-hidden className="font-sans text-2xs max-sm:hidden">
          {keysOf(PALETTE_SHORTCUT).join(" ")}
        </kbd>
      </button>
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? "Light theme" : "Dark theme"}
        onClick={() => theme.choose(isDark ? "light" : "dark")}
      />
      <Menu
        heading={user.email}
        trigger={
          <Button variant="quiet" size="icon" aria-label={`Account of ${user.displayName}`}>
            <span className="flex size-5.5 items-center justify-center rounded-full bg-brand/20 text-2xs text-brand-ink uppercase">
              {[...user.displayName][0]}
            </span>
          </Button>
        }
      >
        <MenuItem icon={ChartColumn} onSelect={() => navigate("/usage")}>
          Usage
        </MenuItem>
        <MenuItem icon={Settings} onSelect={() => navigate("/settings/tokens")}>
          Settings
        </MenuItem>
        <MenuItem icon={Keyboard} onSelect={() => controls.show("help")}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate()}>
          Sign out
        </MenuItem>
      </Menu>
    </header>
  );
}
