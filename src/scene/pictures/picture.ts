import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { imageDimensionsFromData } from "image-dimensions";
import { checkFileSize, fromUtf8 } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { IS_WHOLE } from "./whole.ts";

/** A picture that has been checked. A scene holds only its `id`; whoever keeps the scene keeps the bytes. */
export interface Picture {
  /** The SHA-256 of its bytes, then `.png`, `.jpeg` or `.webp`. It can serve as a file's name. */
  readonly id: string;
  readonly mediaType: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
}

const say = {
  svg: t(
    "An SVG drawing can't be used; save it as PNG, JPEG or WebP.",
    "Un dessin SVG ne convient pas ; enregistrez-le en PNG, JPEG ou WebP.",
  ),
  noPicture: t("This is not a PNG, JPEG or WebP picture.", "Ce n'est pas une image PNG, JPEG ou WebP."),
  broken: t("The picture is damaged or cut short.", "L'image est endommagée ou tronquée."),
  tooLarge: phrase(
    "The picture is {width} × {height} pixels, and the limit is {limit} megapixels.",
    "L'image fait {width} × {height} pixels, et la limite est de {limit} mégapixels.",
  ),
};

const SIGNATURES = { png: /^.PNG/s, jpeg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };

/** By its first bytes, whatever the file's name says. */
export function pictureType(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return (["png", "jpeg", "webp"] as const).find((type) => SIGNATURES[type].test(start));
}

export function refuseSvg(bytes: Uint8Array): void {
  if (/^\s*<(?:.*<)?svg[\s>]/is.test(fromUtf8(bytes.subarray(0, 2000)))) throw new Refusal("bad-file", say.svg);
}

/** Checks a picture, or throws a refusal that names what is wrong with it. */
export function readPicture(bytes: Uint8Array): Picture {
  checkFileSize(bytes.length, SCENE_LIMITS.mapBytes);
  refuseSvg(bytes);
  const type = pictureType(bytes);
  if (!type) throw new Refusal("bad-file", say.noPicture);
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > SCENE_LIMITS.pixels)
    throw new Refusal("too-large", say.tooLarge({ width, height, limit: SCENE_LIMITS.pixels / 1e6 }));
  if (width * height === 0 || !IS_WHOLE[type](bytes)) throw new Refusal("bad-file", say.broken);
  return { id: `${bytesToHex(sha256(bytes))}.${type}`, mediaType: `image/${type}`, width, height, bytes };
}
