import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";

const themeNameSchema = z.enum(["dark", "light"]);
type ThemeName = z.infer<typeof themeNameSchema>;
export type ThemeChoice = ThemeName | "system";

/** public/early.js makes the same choice before the first paint. */
export class Theme {
  readonly choice = new Store<ThemeChoice>("system");
  /** The one on screen. */
  readonly name = new Store<ThemeName>("dark");
  private readonly prefersLight = matchMedia("(prefers-color-scheme: light)");

  constructor(private readonly storage: BrowserStorage) {
    const showStored = (): void => this.show(storage.read("theme", themeNameSchema) ?? "system");
    showStored();
    window.addEventListener("storage", ({ key }) => key?.endsWith(".theme") && showStored());
    this.prefersLight.addEventListener("change", () => this.show(this.choice.get()));
  }

  choose(choice: ThemeChoice): void {
    this.storage.write("theme", choice === "system" ? undefined : choice);
    this.show(choice);
  }

  private show(choice: ThemeChoice): void {
    const root = document.documentElement;
    const name = choice !== "system" ? choice : this.prefersLight.matches ? "light" : "dark";
    root.dataset.theme = name;
    const headerColour = getComputedStyle(root).getPropertyValue("--color-panel");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", headerColour);
    this.choice.set(choice);
    this.name.set(name);
  }
}
