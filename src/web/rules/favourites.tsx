import "./favourites.css";
import { Star, Trash2 } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { parseExpression } from "../../chance/expression/parse.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote, withoutControls } from "../../text/quote.ts";
import { useSay } from "../app/language.ts";
import { useStore } from "../app/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { FAVOURITE_LIMITS, type Favourite, favourites, withFavourite } from "./favourite-rolls.ts";
import type { RuleState } from "./use-rule.ts";

const words = {
  title: t("Favourites", "Favoris"),
  name: t("Name of this roll", "Nom de ce jet"),
  keep: t("Keep", "Garder"),
  remove: phrase("Remove {name}", "Retirer {name}"),
  kept: phrase("{name} is among your favourites.", "{name} est dans vos favoris."),
  replaced: phrase("{name} now rolls {expression}.", "{name} lance désormais {expression}."),
  removed: phrase("{name} is no longer a favourite.", "{name} n'est plus dans vos favoris."),
  notSaved: t(
    "The browser refused to save your favourites: this change will be lost when the page closes.",
    "Le navigateur a refusé d'enregistrer vos favoris : ce changement sera perdu à la fermeture de la page.",
  ),
  noRoll: t("First type a valid expression above.", "Tapez d'abord une expression valide ci-dessus."),
  full: phrase(
    "You have {count} favourites, which is the most; remove one first.",
    "Vous avez déjà {count} favoris, soit le maximum ; retirez-en un d'abord.",
  ),
};

function save(all: readonly Favourite[], done: Wording, undo?: () => void): void {
  favourites.set(all);
  toast(favourites.isSaved ? done : words.notSaved, undo);
}

function remove(favourite: Favourite): void {
  const before = favourites.get();
  const others = () => favourites.get().filter(({ name }) => name !== favourite.name);
  const putBack = () => favourites.set(others().toSpliced(before.indexOf(favourite), 0, favourite));
  save(others(), words.removed({ name: quote(favourite.name) }), putBack);
}

/** Without a name, a roll is known by its comment, or else by itself. It gives the reason if it can't be kept. */
function keep(typedName: string, expression: string): Wording | undefined {
  const all = favourites.get();
  const wanted = typedName.trim() || parseExpression(expression).comment || expression;
  const name = [...withoutControls(wanted)].slice(0, FAVOURITE_LIMITS.nameLength).join("");
  const before = all.find((one) => one.name === name);
  if (!before && all.length >= FAVOURITE_LIMITS.count) return words.full({ count: FAVOURITE_LIMITS.count });
  const figures = { name: quote(name), expression: quote(expression) };
  const putBack = before && (() => favourites.set(withFavourite(favourites.get(), before)));
  save(withFavourite(all, { name, expression }), (before ? words.replaced : words.kept)(figures), putBack);
  return undefined;
}

function NewFavourite({ form }: Pick<RuleState, "form">) {
  const say = useSay();
  const errorId = useId();
  const [name, setName] = useState("");
  const [fault, setFault] = useState<{ readonly reason: Wording; readonly about: unknown }>();
  const shown = fault?.about === form.texts ? fault.reason : undefined;

  const add = () => {
    const reason = form.isValid ? keep(name, String(form.values.expression)) : words.noRoll;
    setFault(reason && { reason, about: form.texts });
    if (!reason) setName("");
  };
  const addOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Anywhere else in the form, Enter rolls.
    event.stopPropagation();
    event.preventDefault();
    add();
  };

  return (
    <div className="field">
      <div className="new-favourite">
        <input
          className="box"
          aria-label={say(words.name)}
          placeholder={say(words.name)}
          aria-describedby={shown && errorId}
          autoComplete="off"
          enterKeyHint="done"
          maxLength={FAVOURITE_LIMITS.nameLength}
          value={name}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={addOnEnter}
        />
        <Button icon={Star} onPress={add}>
          {say(words.keep)}
        </Button>
      </div>
      {shown && (
        <p id={errorId} className="field-error" role="alert">
          {say(shown)}
        </p>
      )}
    </div>
  );
}

/** Named rolls. A tap resolves one in the way last used: rolled, with physical dice, or as odds. */
export function Favourites({ state: { form, way, submit } }: { state: RuleState }) {
  const say = useSay();
  const all = useStore(favourites);
  const [isPicked, setPicked] = useState(false);

  // The form has to hold the expression before it can be submitted.
  useEffect(() => {
    if (!isPicked) return;
    setPicked(false);
    submit(way, { isNewThrow: true });
  }, [isPicked, submit, way]);

  const pick = ({ expression }: Favourite) => {
    form.setText("expression", expression);
    setPicked(true);
  };

  return (
    <section className="favourites stack" aria-label={say(words.title)}>
      <h2 className="eyebrow">{say(words.title)}</h2>
      {all.length > 0 && (
        <ul>
          {all.map((favourite) => (
            <li key={favourite.name}>
              <Button className="favourite" onPress={() => pick(favourite)}>
                <b>{favourite.name}</b>
                {favourite.expression !== favourite.name && <span className="hint">{favourite.expression}</span>}
              </Button>
              <IconButton
                icon={Trash2}
                label={say(words.remove({ name: favourite.name }))}
                onPress={() => remove(favourite)}
              />
            </li>
          ))}
        </ul>
      )}
      <NewFavourite form={form} />
    </section>
  );
}
