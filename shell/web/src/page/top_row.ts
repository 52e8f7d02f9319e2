import { button, type Child, element } from "../dom";
import type { Visit } from "../visit/visit";

/** It scrolls, also by a mouse's wheel, and starts with the present scene in view. */
function sceneTabs(visit: Visit): HTMLElement {
  const {
    manifest: { scenes },
    venue,
    prompt,
  } = visit;
  const tabs = scenes.map((scene) =>
    button(scene.tab, () => visit.enter(scene.id), {
      "aria-current": scene === venue.scene && "true",
    }),
  );
  const row = element("nav", { class: "tabs", "aria-label": prompt("Contents") }, ...tabs);
  row.addEventListener("wheel", ({ deltaY }) => row.scrollBy(deltaY, 0), { passive: true });
  const left = () => (tabs[scenes.indexOf(venue.scene)]?.offsetLeft ?? 0) - row.clientWidth / 3;
  queueMicrotask(() => row.scrollTo(left(), 0));
  return row;
}

export function topRow(visit: Visit, title: string, tools: Child[]): Child[] {
  const {
    manifest: { style, scenes },
    language,
    prompt,
  } = visit;
  return [
    element("a", { class: "skip", href: language.textVersion }, prompt("Text version")),
    element(
      "div",
      { class: "brand" },
      style.logo && element("img", { src: style.logo, alt: "" }),
      element("h1", { dir: "auto" }, title || "Vitrine"),
    ),
    scenes.length > 1 && sceneTabs(visit),
    element("div", { class: "tools" }, ...tools),
  ];
}
