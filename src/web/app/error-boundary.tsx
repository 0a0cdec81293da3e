import { Component, type ReactNode } from "react";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { useSay } from "./language.ts";
import { useSavingFirst } from "./unsaved.ts";

const words = {
  notFound: t("Nothing at this address", "Rien à cette adresse"),
  fault: t("This page could not be shown", "Cette page n'a pas pu s'afficher"),
  allRules: t("All the rules", "Toutes les règles"),
  reload: t("Reload", "Recharger"),
  unsaved: t(
    "Reloading would lose what is not saved. Export it from Scenes first.",
    "Recharger ferait perdre ce qui n'est pas enregistré. Exportez-le d'abord depuis Scènes.",
  ),
  anyway: t("Reload anyway", "Recharger quand même"),
};

const reload = () => location.reload();

export function NotFound({ reason }: { reason?: Refusal }) {
  const say = useSay();
  return (
    <Page title={say(words.notFound)}>
      {reason && <Notice tone="error">{say(reason.wording())}</Notice>}
      <p>
        <LinkButton href="#/">{say(words.allRules)}</LinkButton>
      </p>
    </Page>
  );
}

function Fault({ error }: { error: unknown }) {
  const say = useSay();
  const { wouldLose, saveThen } = useSavingFirst();
  return (
    <Page title={say(words.fault)}>
      <Notice tone="error" action={<Button onPress={() => saveThen(reload)}>{say(words.reload)}</Button>}>
        {String(error)}
      </Notice>
      {wouldLose && <Notice tone="warning">{say(words.unsaved)}</Notice>}
      {wouldLose && (
        <p>
          <Button onPress={reload}>{say(words.anyway)}</Button>
        </p>
      )}
    </Page>
  );
}

interface Props {
  /** A failure is forgotten at the next visit. */
  visit: number;
  children: ReactNode;
}

interface State {
  visit?: number;
  failure?: { error: unknown } | undefined;
}

/** A page may throw the refusal of its address, such as an unknown rule. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ failure: { error } });

  static getDerivedStateFromProps = ({ visit }: Props, state: State): State =>
    visit === state.visit ? state : { visit, failure: undefined };

  override render() {
    if (!this.state.failure) return this.props.children;
    const { error } = this.state.failure;
    return error instanceof Refusal ? <NotFound reason={error} /> : <Fault error={error} />;
  }
}
