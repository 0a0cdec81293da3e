import "./app.css";
import { Suspense, useEffect, useLayoutEffect, useRef } from "react";
import { I18nProvider } from "react-aria-components";
import { t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { Button } from "../ui/button.tsx";
import { Toast } from "../ui/toast.tsx";
import { ErrorBoundary, NotFound } from "./error-boundary.tsx";
import { useLang } from "./language.ts";
import { useRoute } from "./router.ts";
import { PAGES } from "./sections.ts";
import { useStore } from "./store.ts";
import { theme } from "./theme.ts";
import { TopBar } from "./top-bar.tsx";
import { UpdatePrompt } from "./update-prompt.tsx";
import { holdScroll } from "./visits.ts";

const SKIP = t("Skip to the content", "Aller au contenu");
const LOADING = t("Loading…", "Chargement…");

export function App() {
  const lang = useLang();
  const chosenTheme = useStore(theme);
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const CurrentPage = own(PAGES, route.path[0] ?? "");

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = chosenTheme;
  }, [lang, chosenTheme]);

  // Before the new page's own effects, which may move the focus and scroll further.
  useLayoutEffect(() => {
    if (route.visit > 0) main.current?.focus({ preventScroll: true });
    if (route.scroll !== undefined) return holdScroll(route.scroll);
    if (route.visit > 0) scrollTo(0, 0);
  }, [route]);

  useEffect(() => {
    history.scrollRestoration = "manual";
  }, []);

  return (
    <I18nProvider locale={lang}>
      <Button className="skip" onPress={() => main.current?.focus()}>
        {SKIP[lang]}
      </Button>
      <TopBar route={route} />
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary visit={route.visit}>
          <Suspense fallback={<p className="loading">{LOADING[lang]}</p>}>
            {CurrentPage ? <CurrentPage route={route} /> : <NotFound />}
          </Suspense>
        </ErrorBoundary>
      </main>
      <div className="toasts" role="status">
        <UpdatePrompt />
        <Toast />
      </div>
    </I18nProvider>
  );
}
