// No clipboard addon is loaded, so no escape sequence can write the clipboard. xterm.js itself opens only http and https
// links, and shows the address of one whose text could hide it.
import "@xterm/xterm/css/xterm.css";
import "./screen.css";
import { FitAddon } from "@xterm/addon-fit";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import { type ITerminalOptions, type ITheme, Terminal } from "@xterm/xterm";
import type { Theme } from "../shell/theme.ts";

export const FULL_RESET = "\x1bc";
export const HIDE_CURSOR = "\x1b[?25l";
const FONT_SIZE = 12;
const COLOURS = { Red: "bad", Green: "good", Yellow: "warn", Blue: "brand-ink", Magenta: "violet", Cyan: "cyan" };

interface IScreenParts {
  theme: Theme;
  label: string;
  options: ITerminalOptions;
  openLink(url: string): void;
  /** The room for the screen has changed. */
  onRoom(size: { cols: number; rows: number }): void;
}

interface IScreen {
  terminal: Terminal;
  dispose(): void;
}

/** An xterm.js in the IDE's font and colours. */
export function openScreen(element: HTMLElement, { theme, label, options, openLink, onRoom }: IScreenParts): IScreen {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: "monospace",
    fontSize: FONT_SIZE,
    lineHeight: 1.2,
    minimumContrastRatio: 4.5,
    theme: readTheme(),
    ...options,
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.loadAddon(new Unicode11Addon());
  terminal.loadAddon(new WebLinksAddon((_event, url) => openLink(url)));
  terminal.unicode.activeVersion = "11";
  terminal.open(element);
  terminal.textarea?.setAttribute("aria-label", label);

  let isDisposed = false;
  function measure(): void {
    const size = fit.proposeDimensions();
    if (element.clientWidth && size?.cols && size.rows) onRoom(size);
  }
  const observer = new ResizeObserver(measure);
  observer.observe(element);

  // A cell is measured when the font is named, so that waits until the font is there.
  const fontFamily = readToken("--font-mono");
  function applyFont(): void {
    if (isDisposed) return;
    terminal.options.fontFamily = fontFamily;
    measure();
  }
  document.fonts.load(`${FONT_SIZE}px ${fontFamily}`).then(applyFont, applyFont);
  const stopFollowingTheme = theme.name.subscribe(() => {
    terminal.options.theme = readTheme();
  });

  return {
    terminal,
    dispose() {
      isDisposed = true;
      stopFollowingTheme();
      observer.disconnect();
      terminal.dispose();
    },
  };
}

/** Ctrl+C copies while text is selected. True when this key press is that. */
export function copiesSelection(terminal: Terminal, event: KeyboardEvent): boolean {
  if (event.type !== "keydown" || !event.ctrlKey || event.code !== "KeyC" || !terminal.hasSelection()) return false;
  event.preventDefault();
  // The Clipboard API is missing on plain HTTP.
  document.execCommand("copy");
  terminal.clearSelection();
  return true;
}

function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function readTheme(): ITheme {
  const colour = (name: string): string => readToken(`--color-${name}`);
  const hues = Object.entries(COLOURS).flatMap(([hue, token]) => [
    [hue.toLowerCase(), colour(token)],
    [`bright${hue}`, colour(token)],
  ]);
  return {
    ...Object.fromEntries(hues),
    background: colour("panel"),
    foreground: colour("ink"),
    cursor: colour("ink"),
    cursorAccent: colour("panel"),
    brightBlack: colour("ink-faint"),
    selectionBackground: `${colour("brand")}55`,
  };
}
