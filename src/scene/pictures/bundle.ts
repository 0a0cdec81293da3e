import { type Zippable, zipSync } from "fflate";
import { SCENE_LIMITS } from "../limits.ts";
import { isZip, unzipped } from "./pack.ts";

// Several campaigns in one ZIP file, each as its own export.

const FOLDER = "campaigns/";

export interface Export {
  readonly name: string;
  readonly content: Uint8Array;
}

export function bundleOf(exports: readonly Export[]): Uint8Array {
  const files: Zippable = {};
  for (const [index, { name, content }] of exports.entries())
    files[`${FOLDER}${index + 1}-${name}`] = [content, { level: isZip(content) ? 0 : 6 }];
  return zipSync(files);
}

/** Those of a bundle. Any other file has none. */
export function exportsIn(content: Uint8Array): Export[] {
  if (!isZip(content)) return [];
  const isExport = (name: string) => name.startsWith(FOLDER) && /\.(json|zip)$/.test(name);
  return Object.entries(unzipped(content, isExport, SCENE_LIMITS.bundleBytes)).map(([path, bytes]) => ({
    name: path.slice(FOLDER.length),
    content: bytes,
  }));
}
