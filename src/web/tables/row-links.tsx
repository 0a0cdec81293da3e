import { ArrowRight } from "lucide-react";
import type { Game } from "../../engine/game.ts";
import { usesOf } from "../../engine/row-uses.ts";
import type { Row, Table } from "../../engine/table.ts";
import { useSay } from "../app/language.ts";
import { linkTo } from "../rules/rule-link.ts";
import { LinkButton } from "../ui/button.tsx";

/** The rules that use a row, each filled in with it. */
export function RowLinks({ game, table, row }: { game: Game; table: Table; row: Row }) {
  const say = useSay();
  return (
    <div className="row">
      {usesOf(game, table, row).map(({ rule, input }) => (
        <LinkButton key={rule.id} href={linkTo({ rule: rule.id, input, rulings: {} }, { draft: "" })}>
          {say(rule.title)}
          <ArrowRight />
        </LinkButton>
      ))}
    </div>
  );
}
