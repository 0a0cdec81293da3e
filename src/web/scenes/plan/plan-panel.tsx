import "./plan.css";
import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { RoadTools } from "../chase/road-tools.tsx";
import { useTable } from "../table/table.ts";
import { ChosenWalls } from "./chosen-walls.tsx";
import { MapImport } from "./map-import.tsx";
import { Measure } from "./measure.tsx";
import { SightControls } from "./sight-controls.tsx";
import { TOOLS, type Tool } from "./tools.ts";

const LABEL = t("Tools", "Outils");

function ToolPicker() {
  const say = useSay();
  const { scene, plan } = useTable();
  const tools = Object.entries(TOOLS).filter(([id]) => id !== "road" || scene.kit.play.driving);
  return (
    <ToggleButtonGroup className="tool-picker" aria-label={say(LABEL)} selectedKeys={[plan.tool]}>
      {tools.map(([id, { icon: Icon, title }]) => (
        <ToggleButton key={id} id={id} onPress={() => plan.take(id as Tool)}>
          <Icon />
          {say(title)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

/** The map itself: its walls, its picture, and who sees what of it. */
export function PlanPanel() {
  const say = useSay();
  const { scene, plan } = useTable();
  return (
    <>
      <div className="stack tight">
        {scene.kit.wallKind ? <ToolPicker /> : <h2 className="eyebrow">{say(TOOLS.ruler.title)}</h2>}
        {plan.chosen.length === 0 && <p className="hint">{say(TOOLS[plan.tool].hint)}</p>}
        {plan.tool === "choose" && <ChosenWalls />}
        {plan.tool === "ruler" && <Measure />}
      </div>
      <RoadTools />
      <MapImport />
      <SightControls />
    </>
  );
}
