import { button } from "../dom";

const paths = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  onward: "M9.5 5.5 16 12l-6.5 6.5",
  fold: "M5.5 9 12 15.5 18.5 9",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  map: "M9 4.5 3.5 6.5v13L9 17.5l6 2 5.5-2v-13l-5.5 2zv13M15 6.5v13",
  home: "M4 11.5 12 4.5l8 7M6.5 9.5v10h11v-10",
  people:
    "M9.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3.5 19a6 5 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.6A5.5 5 0 0 1 20.5 19",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  closer: "M5.5 12h13M12 5.5v13",
  further: "M5.5 12h13",
  turnLeft: "M9 5 4.5 9.5 9 14M4.5 9.5H14a5.5 5.5 0 0 1 5.5 5.5v4",
  turnRight: "m15 5 4.5 4.5L15 14m4.5-4.5H10A5.5 5.5 0 0 0 4.5 15v4",
};

export function drawing(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, `${value}`));
  made.append(...children);
  return made;
}

export function icon(name: keyof typeof paths): SVGElement {
  const attributes = { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return drawing("svg", attributes, drawing("path", { d: paths[name] }));
}

export function iconButton(name: keyof typeof paths, label: string, act: () => void) {
  return button(icon(name), act, { class: "round", "aria-label": label, title: label });
}
