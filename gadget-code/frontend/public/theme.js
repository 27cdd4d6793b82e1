// Sets the theme before the first paint. Then src/shell/theme.ts takes over.
{
  let chosen;
  try {
    chosen = JSON.parse(localStorage.getItem("gadget.theme")).value;
  } catch {
    // None was chosen, or storage is turned off.
  }
  document.documentElement.dataset.theme =
    chosen ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
}
