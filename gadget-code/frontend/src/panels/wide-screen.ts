/** Tailwind's `lg`. Below it a panel covers the chat. */
export const wideScreen = matchMedia("(min-width: 64rem)");
