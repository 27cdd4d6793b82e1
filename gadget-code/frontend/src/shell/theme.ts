import { z } from "zod";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { Store } from "../storage/store.ts";

const themeNameSchema = z.enum(["dark", "light"]);

export class Theme {
  readonly name: Store<z.infer<typeof themeNameSchema>>;

  constructor(private readonly storage: BrowserStorage) {
    this.name = new Store(storage.read("theme", themeNameSchema) ?? "dark");
    document.documentElement.dataset.theme = this.name.get();
  }

  toggle(): void {
    const name = this.name.get() === "dark" ? "light" : "dark";
    document.documentElement.dataset.theme = name;
    this.name.set(name);
    this.storage.write("theme", name);
  }
}
