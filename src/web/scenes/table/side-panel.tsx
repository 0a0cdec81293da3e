import "./side-panel.css";
import { useLayoutEffect, useRef } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { isWhole } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { READING } from "../campaign/handout-page.tsx";
import { SetupPanel } from "../editors/setup-panel.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import { PlanPanel } from "../plan/plan-panel.tsx";
import { PlayPanel } from "../play/play-panel.tsx";
import { WorkshopPanel } from "../workshop/workshop-panel.tsx";
import type { Panel } from "./address.ts";
import { useTable } from "./table.ts";

const PANELS = {
  play: { title: t("Play", "Jeu"), Content: PlayPanel },
  map: { title: t("Map", "Carte"), Content: PlanPanel },
  log: { title: t("Log", "Journal"), Content: LogPanel },
  workshop: { title: t("Workshop", "Atelier"), Content: WorkshopPanel },
  setup: { title: t("Scene", "Scène"), Content: SetupPanel },
};
const TABS = t("Panels", "Volets");

export function SidePanel() {
  const say = useSay();
  const { scene, view, panel, actor, target, spot, composing, showPanel } = useTable();
  const body = useRef<HTMLDivElement>(null);
  const { Content } = PANELS[panel];
  const needsLog = panel !== "play" && panel !== "map";
  const shown = Object.entries(PANELS).filter(([id]) => id !== "workshop" || scene.kit.play.calendar);

  // New matter starts at the top, and takes the focus from the button that went away with the old.
  const subject = composing?.call.rule ?? (actor ? `${actor.name} ${target?.name} ${spot?.x}` : view.entryCount);
  const matter = panel === "play" ? subject : panel;
  const before = useRef(matter);
  useLayoutEffect(() => {
    if (before.current === matter) return;
    before.current = matter;
    body.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [matter]);

  return (
    <Tabs className="side-panel" selectedKey={panel} onSelectionChange={(key) => showPanel(key as Panel)}>
      <TabList className="panel-tabs" aria-label={say(TABS)}>
        {shown.map(([id, { title }]) => (
          <Tab key={id} id={id}>
            {say(title)}
          </Tab>
        ))}
      </TabList>
      <div ref={body} className="panel-body" tabIndex={-1}>
        <TabPanel key={panel} id={panel} className="stack">
          {needsLog && !isWhole(scene.file) ? <p className="muted">{say(READING)}</p> : <Content />}
        </TabPanel>
      </div>
    </Tabs>
  );
}
