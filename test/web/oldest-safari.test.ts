import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { BUILT } from "./static-host.ts";

// The build lowers syntax, and TypeScript's ES2023 bars newer built-ins and regular expressions. This checks the rest
// against MDN's data. Libraries are left out, since they test for what they use.

const OLDEST = 16.4;
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isTooNew(feature): boolean {
  if (!feature?.__compat) return false;
  const versions = [feature.__compat.support.safari_ios].flat().filter(({ flags }) => !flags);
  return !versions.some(({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST);
}

const textUnder = (folder: URL, kind: RegExp) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => kind.test(path))
    .map((path) => readFileSync(new URL(path, folder), "utf8"))
    .join("\n");

test(`scripts use nothing that Safari ${OLDEST} lacks, unless they can do without`, () => {
  const code = textUnder(new URL("../../src/web/", import.meta.url), /\.tsx?$/);
  const namesOf = (pattern: RegExp) => [...new Set([...code.matchAll(pattern)].map(([, name]) => name))];
  const owners = Object.values({ ...api, ...javascript.builtins });
  // Whose method it is can't be told from the text, so it counts if it is new wherever it exists.
  const isNewMethod = (name: string) => {
    const features = owners.flatMap((owner) => owner[name] ?? owner[`${name}_static`] ?? []);
    return features.length > 0 && features.every(isTooNew);
  };
  const isNewMember = (path: string) => {
    const [owner, name] = path.split(".");
    const members =
      { document: api.Document, navigator: api.Navigator, Intl: javascript.builtins.Intl }[owner] ?? api[owner];
    return isTooNew(members?.[`${name}_static`] ?? members?.[name]);
  };
  const found = [
    ...namesOf(/\.([a-z]+[A-Z]\w*)(?:\?\.)?\(/g).filter(isNewMethod),
    ...namesOf(/\b((?:document|navigator|[A-Z]\w+)\.\w+)/g).filter(isNewMember),
    ...namesOf(/(?<![.\w])([a-z]+[A-Z]\w*)\(/g).filter((name) => isTooNew(api.Window[name] ?? api[name])),
    ...namesOf(/\bnew (\w+)/g).filter((name) => isTooNew(api[name])),
  ];
  expect(found).toEqual(["navigator.vibrate"]);
});

test(`styles use nothing that Safari ${OLDEST} lacks, but for some finish`, () => {
  const text = textUnder(BUILT, /\.css$/);
  const lacking = (pattern: RegExp, features) =>
    [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => isTooNew(features[name]));
  const found = [
    ...lacking(/[{;]([a-z-]+):/g, css.properties),
    ...lacking(/:([a-z-]+)(?=[^;{}]*\{)/g, css.selectors),
    ...lacking(/@([a-z-]+)/g, css["at-rules"]),
    ...lacking(/([a-z-]+)\(/g, { ...css.types, ...css.types.color }),
  ];
  expect([...new Set(found)].sort()).toEqual(["resize", "scrollbar-width"]);
});
