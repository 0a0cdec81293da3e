import fc from "fast-check";

const ODD = [
  undefined,
  null,
  "",
  "__proto__",
  "constructor",
  -1,
  0,
  0.5,
  1,
  2,
  1e-320,
  2 ** 31,
  2 ** 53,
  1e308,
  [],
  {},
];

function* places(value, path = []) {
  if (path.length > 0) yield [path, value];
  if (typeof value === "object" && value !== null)
    for (const [key, inner] of Object.entries(value)) yield* places(inner, [...path, key]);
}

/** A sound document with one or two of its values replaced: by an odd one, by any, or by another of its own. */
export function damaged(document) {
  const place = fc.noBias(fc.constantFrom(...places(document)));
  const value = fc.oneof(
    fc.constantFrom(...ODD),
    fc.jsonValue({ maxDepth: 2 }),
    place.map(([, own]) => own),
  );
  return fc.array(fc.tuple(place, value), { minLength: 1, maxLength: 2 }).map((changes) => {
    const copy = structuredClone(document);
    for (const [[path], to] of changes) {
      const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], copy);
      if (parent && Object.hasOwn(parent, path.at(-1)) && typeof parent === "object")
        parent[path.at(-1)] = structuredClone(to);
    }
    return copy;
  });
}

/** A sound file with a run of its bytes replaced, or cut short there. */
export const torn = (bytes) =>
  fc
    .tuple(fc.noBias(fc.nat(bytes.length)), fc.constantFrom(0, 1, 2, 4, Infinity), fc.uint8Array({ maxLength: 4 }))
    .map(([at, length, put]) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + length)]));

/** What `read` gives, or nothing if it is refused with a sentence. Any other error is thrown. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error.name !== "Refusal" || error.message === "") throw error;
    return undefined;
  }
}
