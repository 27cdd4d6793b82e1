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

// Asks for a chat session while the main script is still on its way. src/service/account.ts takes the answer.
{
  const id = /\/chat-session\/(\w+)$/.exec(location.pathname)?.[1];
  if (id) {
    window.opening = fetch(`api/v1/chat-sessions/${id}/opening`)
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
  }
}
