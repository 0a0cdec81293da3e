// A view crosses the network as its difference from the last one, so that an action costs few bytes.

/** A new item, or a run of those of the old list. */
type Stretch = { readonly is: unknown } | [from: number, count: number];

/** For each key that has changed: its new list, its new value, or `{}` if it is gone. */
export type Patch = Readonly<Record<string, readonly Stretch[] | { readonly is?: unknown }>>;

type Keyed = Readonly<Record<string, unknown>>;

// Views share the parts that haven't changed, between actions and between seats.
const texts = new WeakMap<object, string>();

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const known = texts.get(value);
  if (known) return known;
  const text = JSON.stringify(value);
  texts.set(value, text);
  return text;
}

/** Undefined if the lists are alike. */
function stretchesBetween(before: readonly unknown[], after: readonly unknown[]): Stretch[] | undefined {
  const stretches: Stretch[] = [];
  let places: Map<string, number> | undefined;
  let next = Math.max(0, before.indexOf(after[0]));
  const placeOf = (item: unknown) => {
    if (next < before.length && (before[next] === item || textOf(before[next]) === textOf(item))) return next;
    places ??= new Map(before.map((old, place) => [textOf(old), place]));
    return places.get(textOf(item));
  };
  for (const item of after) {
    const [place, last] = [placeOf(item), stretches.at(-1)];
    if (place === undefined) stretches.push({ is: item });
    else if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else stretches.push([place, 1]);
    next = (place ?? next) + 1;
  }
  const [first = [0, 0], second] = stretches;
  return !second && Array.isArray(first) && first[1] === before.length ? undefined : stretches;
}

/** Undefined if nothing has changed. */
export function patchBetween(before: object, after: object): Patch | undefined {
  const patch: Record<string, Patch[string]> = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, is] = [(before as Keyed)[key], (after as Keyed)[key]];
    if (was === is) continue;
    const areLists = Array.isArray(was) && Array.isArray(is);
    const change = areLists ? stretchesBetween(was, is) : textOf(was) !== textOf(is) && { is };
    if (change) patch[key] = change;
  }
  return Object.keys(patch).length > 0 ? patch : undefined;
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
