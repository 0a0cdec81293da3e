import "./help.css";
import { PAGES } from "virtual:help";
import { type MouseEvent, useCallback, useState } from "react";
import { useLang, useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TOPICS, type Topic } from "./topics.ts";

interface Place {
  topic: Topic;
  heading?: string | undefined;
}

/** A reader closes the help to try a step, then comes back for the next. */
const scrolled = new Map<Topic, number>();
let lastRead: Topic | undefined;

interface Props {
  title: string;
  start: Topic;
  /** Whether the page last read wins over `start`. */
  resumes: boolean;
  onClose(): void;
}

export function HelpDialog({ title, start, resumes, onClose }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const [place, goTo] = useState<Place>({ topic: (resumes && lastRead) || start });

  const showPlace = useCallback(
    (article: HTMLElement) => {
      const body = article.parentElement as HTMLElement;
      const heading = article.querySelector<HTMLElement>(`[id="help-${place.heading}"]`);
      if (heading) heading.scrollIntoView();
      else body.scrollTop = scrolled.get(place.topic) ?? 0;
      lastRead = place.topic;
      article.focus({ preventScroll: true });
      const note = () => scrolled.set(place.topic, body.scrollTop);
      body.addEventListener("scroll", note);
      return () => body.removeEventListener("scroll", note);
    },
    [place],
  );

  function followLink({ target }: MouseEvent): void {
    const { topic, heading } = (target as Element).closest("button")?.dataset ?? {};
    if (topic) goTo({ topic: topic as Topic, heading });
  }

  const tabs = (
    <div className="help-topics">
      {Object.entries(TOPICS).map(([topic, name]) => (
        <Button
          key={topic}
          variant={topic === place.topic ? "primary" : "plain"}
          aria-current={topic === place.topic && "page"}
          onPress={() => goTo({ topic: topic as Topic })}
        >
          {say(name)}
        </Button>
      ))}
    </div>
  );

  return (
    <Dialog tall title={title} onClose={onClose} footer={tabs}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of the buttons inside. */}
      <article
        ref={showPlace}
        className="help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onClick={followLink}
        dangerouslySetInnerHTML={{ __html: PAGES[lang][place.topic] }}
      />
    </Dialog>
  );
}
