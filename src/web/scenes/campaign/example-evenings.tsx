// An example of several evenings says what to do in each, and leads to the next.
import { ArrowRight } from "lucide-react";
import { findScene, placeInCampaign } from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";
import { hasTravelled, usualChoices } from "./travellers.tsx";

const words = {
  first: phrase("Begin with evening 1: {title}", "Commencer par la soirée 1 : {title}"),
  next: phrase("On to evening {number}: {title}", "Passer à la soirée {number} : {title}"),
};

/** They are known by their titles, so one that the game master has renamed is their own. */
function useEvenings() {
  const { scene, view } = useTable();
  const { id, current } = placeInCampaign(scene);
  const evenings = ((view.isExample && current && scene.kit.play.example.evenings) || []).map((evening) => ({
    ...evening,
    id: findScene(scene, evening.title.en) ?? findScene(scene, evening.title.fr),
  }));
  return { evenings, here: evenings.findIndex((evening) => evening.id === id) };
}

/** For a party that has just come. */
export function EveningAdvice() {
  const say = useSay();
  const { scene, view, pieces } = useTable();
  const { evenings, here } = useEvenings();
  const advice = evenings[here]?.advice;
  if (!advice || view.round > 1 || !pieces.some(({ sheet }) => hasTravelled(scene, sheet.id))) return null;
  return <p>{say(advice)}</p>;
}

/** Takes the party to the next evening, or to the first. */
export function OtherEvening({ first = false }: { first?: boolean }) {
  const say = useSay();
  const { scene, change } = useTable();
  const { evenings, here } = useEvenings();
  const index = first ? 0 : here + 1;
  const { id: to, title } = evenings[index] ?? {};
  if (here < 0 || index === here || to === undefined || !title) return null;
  return (
    <Button icon={ArrowRight} onPress={() => change({ type: "go", to, ...usualChoices(scene) })}>
      {say(first ? words.first({ title }) : words.next({ number: index + 1, title }))}
    </Button>
  );
}
