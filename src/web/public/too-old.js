// This file is served as it is, and must parse in browsers that can't parse the app.
try {
  // Lookbehind came with Safari 16.4, color-mix() with Chrome 111, and :has() with Firefox 121.
  // biome-ignore lint/complexity/useRegexLiterals: a literal would be a syntax error in those browsers.
  RegExp("(?<=a)b");
  if (!CSS.supports("color", "color-mix(in oklab, red, blue)") || !CSS.supports("selector(:has(a))")) throw Error();
  document.body.removeChild(document.getElementById("too-old"));
} catch (_lack) {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("too-old").removeAttribute("hidden");
  // The app's colours may be beyond it too.
  document.body.style.cssText = "padding: 1em; color: #000; background: #fff";
}
