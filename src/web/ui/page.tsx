import "./page.css";
import { ChevronLeft } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useEffect } from "react";

/** Gives an element, and all inside it, the colours of a game. */
export const hueStyle = (hue: number | undefined) =>
  hue === undefined ? undefined : ({ "--hue": hue } as CSSProperties);

interface Props {
  title: string;
  summary?: string | undefined;
  hue?: number;
  back?: { href: string; label: string } | undefined;
  /** Beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Gives the window its title, and the app the colours of a game. */
export function usePageLook(title: string, hue: number | undefined): void {
  useEffect(() => {
    document.title = `${title} · Fracas`;
  }, [title]);

  // On the root, so that dialogs, which are drawn outside the page, take its colours too.
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty("--hue", hue === undefined ? null : String(hue));
  }, [hue]);
}

export function Page({ title, summary, hue, back, aside, children }: Props) {
  usePageLook(title, hue);
  return (
    <div className="page stack" style={hueStyle(hue)}>
      <div className="page-head">
        <div>
          {back && (
            <a className="back eyebrow" href={back.href}>
              <ChevronLeft />
              {back.label}
            </a>
          )}
          <h1>{title}</h1>
          {summary && <p className="muted">{summary}</p>}
        </div>
        {aside}
      </div>
      {children}
    </div>
  );
}
