import { button, type Child, element } from "../dom";
import type { Visit } from "../visit/visit";
import type { ModeName, SettingName } from "../walker";

export interface MenuActions {
  modes: ModeName[];
  switchMode(name: ModeName): void;
  copyLink(): void;
}

type Option = [label: Child, isChosen: boolean, choose: () => void];

function choices(label: string, options: Option[]): HTMLElement {
  const buttons = options.map(([name, isChosen, choose]) =>
    button(name, choose, { "aria-pressed": `${isChosen}` }),
  );
  return element(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    element("span", { "aria-hidden": "true" }, label),
    element("div", { class: "row" }, ...buttons),
  );
}

function settings({ preferences, prompt, view }: Visit): Child[] {
  const among = (label: string, name: SettingName, ...options: [string, number][]) =>
    choices(
      label,
      options.map(([text, value]) => [
        text,
        preferences.values[name] === value,
        () => preferences.choose(name, value),
      ]),
    );
  const percentages = (...shares: number[]) =>
    shares.map((share): [string, number] => [`${100 * share}%`, share]);
  return [
    among(prompt("Text size"), "cl_text_size", ...percentages(1, 1.25, 1.5, 2)),
    among(prompt("Volume"), "cl_volume", ...percentages(0, 0.25, 0.5, 1)),
    among(prompt("Motion"), "cl_reduced_motion", [prompt("Full"), 0], [prompt("Reduced"), 1]),
    view.mode === "fps" &&
      among(prompt("Look"), "cl_invert_look", [prompt("Normal"), 0], [prompt("Inverted"), 1]),
    ...(view.mode === "vr"
      ? [
          among(prompt("Travel"), "vr_travel", [prompt("Glide"), 0], [prompt("Blink"), 1]),
          among(prompt("Stick"), "vr_stick", [prompt("Walk"), 0], [prompt("Teleport"), 1]),
          among(prompt("Turning"), "vr_turn", [prompt("Snap"), 0], [prompt("Smooth"), 1]),
          among(prompt("Posture"), "vr_seated", [prompt("Standing"), 0], [prompt("Seated"), 1]),
        ]
      : []),
  ];
}

function keyList({ prompt, view }: Visit): HTMLElement {
  const rows = [
    ["N B", prompt("Next and previous piece")],
    ["W A S D", view.mode === "orbit" ? prompt("Circle round") : prompt("Walk")],
    ["← → ↑ ↓", prompt("Look round")],
    ["+ −", prompt("Zoom")],
    ["Home", prompt("Back to the start")],
    ["M", prompt("Menu")],
  ] as const;
  const entries = rows.flatMap(([keys, effect]) => [
    element("dt", {}, ...keys.split(" ").map((key) => element("kbd", {}, key))),
    element("dd", {}, effect),
  ]);
  return element(
    "div",
    { class: "keys" },
    element("h3", {}, prompt("Controls")),
    element("dl", {}, ...entries),
  );
}

export function menuSheet(visit: Visit, actions: MenuActions): Child[] {
  const { prompt, view, site, language } = visit;
  const modeLabels = { orbit: prompt("Orbit"), fps: prompt("First person"), vr: prompt("Headset") };
  const modes = actions.modes.map((name): Option => [
    modeLabels[name],
    name === view.mode,
    () => actions.switchMode(name),
  ]);
  const languages = site.languages.map((each): Option => [
    element("span", { lang: each.tag }, each.name),
    each === language,
    () => visit.attempt(() => visit.switchLanguage(each.tag)),
  ]);
  const fillScreen = () =>
    visit.attempt(() =>
      document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
    );
  const licences = new URL("licences.txt", import.meta.url).href;
  return [
    choices(prompt("View"), modes),
    languages.length > 1 && choices(prompt("Language"), languages),
    ...settings(visit),
    view.mode !== "vr" && keyList(visit),
    view.mode !== "vr" &&
      element(
        "div",
        { class: "row links" },
        "clipboard" in navigator && button(prompt("Copy link"), () => actions.copyLink()),
        document.fullscreenEnabled && button(prompt("Full screen"), fillScreen),
        element("a", { href: language.textVersion }, prompt("Text version")),
        element("a", { href: licences }, prompt("Licences")),
      ),
  ];
}
