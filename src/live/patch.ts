// A view crosses the network as its difference from the last one, so that an action costs few bytes.

/** A new item, or a run of those of the old list. */
type Stretch = { readonly is: unknown } | [from: number, count: number];

/** For each key that has changed: its new list, its new value, or `{}` if it is gone. */
export type Patch = Readonly<Record<string, readonly Stretch[] | { readonly is?: unknown }>>;

type Keyed = Readonly<Record<string, unknown>>;

/** Whether they make the same JSON, whatever the order of their keys. Views share most of what hasn't changed. */
function alike(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  if (Array.isArray(first) && Array.isArray(second)) return listsAlike(first, second);
  if (Array.isArray(first) || Array.isArray(second)) return false;
  for (const key in first) if (!alike((first as Keyed)[key], (second as Keyed)[key])) return false;
  for (const key in second) if (!(key in first) && (second as Keyed)[key] !== undefined) return false;
  return true;
}

const listsAlike = (first: readonly unknown[], second: readonly unknown[]): boolean =>
  first.length === second.length && first.every((item, place) => alike(item, second[place]));

/** An action changes a few items as a rule, and sending those again costs less than searching for their like. */
const FEW = 4;

function stretchesBetween(before: readonly unknown[], after: readonly unknown[]): Stretch[] {
  const stretches: Stretch[] = [];
  let places: Map<string, number> | undefined;
  let run: [from: number, count: number] | undefined;
  let next = Math.max(0, before.indexOf(after[0]));
  let strays = 0;
  for (const item of after) {
    let place = next < before.length && alike(before[next], item) ? next : -1;
    if (place < 0 && ++strays <= FEW) place = before.indexOf(item);
    else if (place < 0) {
      places ??= new Map(before.map((old, rank) => [JSON.stringify(old), rank]));
      place = places.get(JSON.stringify(item)) ?? -1;
    }
    if (run && place === next) run[1]++;
    else {
      run = place < 0 ? undefined : [place, 1];
      stretches.push(run ?? { is: item });
    }
    next = (place < 0 ? next : place) + 1;
  }
  return stretches;
}

/** Undefined if nothing has changed. */
export function patchBetween(before: object, after: object): Patch | undefined {
  let patch: Record<string, Patch[string]> | undefined;
  const compare = (key: string, was: unknown, is: unknown) => {
    if (alike(was, is)) return;
    patch ??= {};
    patch[key] = Array.isArray(was) && Array.isArray(is) ? stretchesBetween(was, is) : { is };
  };
  for (const key in after) compare(key, (before as Keyed)[key], (after as Keyed)[key]);
  for (const key in before) if (!(key in after)) compare(key, (before as Keyed)[key], undefined);
  return patch;
}

export function patched<View extends object>(before: Partial<View>, patch: Patch): View {
  const after: Record<string, unknown> = { ...before };
  for (const [key, change] of Object.entries(patch)) {
    const old = after[key] as unknown[];
    if (Array.isArray(change))
      after[key] = change.flatMap((one: Stretch) => ("is" in one ? [one.is] : old.slice(one[0], one[0] + one[1])));
    else if ("is" in change) after[key] = change.is;
    else delete after[key];
  }
  return after as View;
}
