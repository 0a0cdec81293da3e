import { SavedStore } from "./store.ts";

type Theme = "light" | "dark" | "system";

export const theme = new SavedStore<Theme>("theme", (found) =>
  found === "light" || found === "dark" ? found : "system",
);

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const isDark = (): boolean => (theme.get() === "system" ? systemIsDark.matches : theme.get() === "dark");

export function watchTheme(listener: () => void): () => void {
  const unsubscribe = theme.subscribe(listener);
  systemIsDark.addEventListener("change", listener);
  return () => {
    unsubscribe();
    systemIsDark.removeEventListener("change", listener);
  };
}
