import { ChevronDown } from "lucide-react";
import { rulesOf } from "../../../engine/game.ts";
import { playerOf, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { useTable } from "../table/table.ts";
import { aimedAt } from "./aim.ts";

const ANY = t("Another rule…", "Une autre règle…");

/** Opens any rule's form, with those of the selection who can play a part in it. */
export function AnyRule() {
  const say = useSay();
  const { scene, actor, target, spot, compose } = useTable();
  const { kit } = scene;
  const groups = kit.rulebook.games.flatMap((game) =>
    game.id === kit.play.game.id ? game.topics : [{ title: game.title, rules: rulesOf(game) }],
  );

  function open(rule: string): void {
    const [stage, binding] = [readerOf(scene), kit.binding(kit.rule(rule))];
    const hit = target ?? (binding.actor ? undefined : actor);
    const parts = {
      actor: playerOf(stage, binding, "actor", actor?.sheet)?.name,
      target: playerOf(stage, binding, "target", hit?.sheet)?.name,
    };
    const call = { rule, ...parts };
    compose({ call: spot ? aimedAt(scene, call, spot) : call });
  }

  return (
    <span className="select">
      <select className="box" aria-label={say(ANY)} value="" onChange={(event) => open(event.target.value)}>
        <option value="" disabled>
          {say(ANY)}
        </option>
        {groups
          .filter(({ rules }) => rules.length > 0)
          .map(({ title, rules }) => (
            <optgroup key={title.en} label={say(title)}>
              {rules.map((rule) => (
                <option key={rule.id} value={rule.id}>
                  {say(rule.title)}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
      <ChevronDown />
    </span>
  );
}
