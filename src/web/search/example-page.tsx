import { useEffect, useRef } from "react";
import { createScene } from "../../scenes.ts";
import { language } from "../app/language.ts";
import type { PageProps } from "../app/sections.ts";
import { keepScene } from "../scenes/storage/sessions.ts";
import { sceneHref } from "../scenes/table/address.ts";

/** `#/example/ID` starts an example scene, and gives it its place in the history, so that Back starts no other. */
export default function ExamplePage({ route }: PageProps) {
  const started = useRef(false);
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    location.replace(sceneHref(keepScene(createScene({ example: route.path[1] ?? "", lang: language.get() }))));
  }, [route]);
  return null;
}
