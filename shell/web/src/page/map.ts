import { MathUtils } from "three";

import { button, type Child, element } from "../dom";
import type { Rectangle, Scene, Vec2 } from "../manifest";
import { richText } from "../rich_text";
import type { Visit } from "../visit/visit";
import { drawing } from "./icons";

const mostNumberedPins = 60;

/** The floor from above, with the way that a visitor first faces upward. */
function plan(visit: Visit, done: () => void): SVGElement {
  const {
    venue: { scene, stops },
    view,
    focus,
  } = visit;
  const sign = Math.cos(scene.opening.start.yaw) > 0.1 ? -1 : 1;
  const { min, max } = scene.area.floor;
  const unit = Math.max(max[0] - min[0], max[1] - min[1], 1) / 40;
  const box = ([left, top, right, bottom]: Rectangle) => ({
    x: Math.min(sign * left, sign * right),
    y: Math.min(sign * top, sign * bottom),
    width: right - left,
    height: bottom - top,
  });
  const at = ([x, z]: Vec2, yaw = 0) =>
    `translate(${sign * x} ${sign * z}) rotate(${-MathUtils.radToDeg(yaw)})`;
  const whole = box([min[0] - unit, min[1] - unit, max[0] + unit, max[1] + unit]);
  const bays = scene.plan?.bays.map(({ floor }) => floor) ?? [[...min, ...max] as const];

  const made = drawing(
    "svg",
    { class: "plan", viewBox: Object.values(whole).join(" "), "aria-hidden": "true" },
    ...bays.map((floor) => drawing("rect", { class: "floor", ...box(floor) })),
    ...scene.area.footprints.map(([x, z, across, along, yaw]) =>
      drawing("rect", {
        class: "solid",
        transform: at([x, z], yaw),
        ...box([-across, -along, across, along]),
      }),
    ),
    ...roomNames(scene).map(({ title, floor }) => {
      const { x, y, width, height } = box(floor);
      const size = Math.min(1.1 * unit, (1.6 * width) / Math.max(title.length, 1));
      return drawing(
        "text",
        { class: "room", x: x + width / 2, y: y + height / 3, "font-size": size },
        title,
      );
    }),
    ...stops.map((stop, index) =>
      drawing(
        "g",
        {
          class: stop === focus ? "pin current" : "pin",
          transform: `${at(spotOf(stop))} scale(${unit})`,
        },
        drawing("circle", { r: stops.length > mostNumberedPins ? 0.3 : 0.85 }),
        drawing("text", { "font-size": 1 }, stops.length > mostNumberedPins ? "" : `${index + 1}`),
      ),
    ),
    drawing("path", {
      class: "here",
      d: "M0 1.3-.8-.7 0-.3.8-.7z",
      transform: `${at([view.position[0], view.position[2]], view.yaw)} scale(${sign * unit})`,
    }),
  ) as SVGSVGElement;

  made.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(made.getScreenCTM()?.inverse());
    const away = ([across, along]: Vec2) => Math.hypot(across - sign * x, along - sign * y);
    const [nearest] = [...stops].sort((one, other) => away(spotOf(one)) - away(spotOf(other)));
    if (nearest && away(spotOf(nearest)) < 1.5 * unit) {
      visit.goTo(nearest.id);
    } else {
      visit.move({ do: "glide to spot", spot: [sign * x, sign * y] });
    }
    done();
  });
  return made;
}

function spotOf({ viewpoint: { target } }: Scene["exhibits"][number]): Vec2 {
  return [target[0], target[2]];
}

/** Each goes on the largest bay of its room. */
function roomNames({ plan }: Scene) {
  const area = ([left, top, right, bottom]: Rectangle) => (right - left) * (bottom - top);
  return (plan?.rooms ?? []).flatMap(({ title }, index) => {
    const floors = plan?.bays.filter(({ room }) => room === index).map(({ floor }) => floor);
    const floor = floors?.sort((one, other) => area(other) - area(one))[0];
    return floor ? { title, floor } : [];
  });
}

/** The plan, and the same places as a list, which a keyboard and a screen reader can use. */
export function mapSheet(visit: Visit, done: () => void): Child[] {
  const { venue, focus, manifest } = visit;
  const choice = (label: Child, isCurrent: boolean, go: () => void) =>
    button(
      label,
      () => {
        go();
        done();
      },
      { "aria-current": isCurrent && "true", dir: "auto" },
    );
  const scenes = manifest.scenes.map((scene) =>
    choice(scene.tab, scene === venue.scene, () => visit.enter(scene.id)),
  );
  const places = venue.stops.map((stop) =>
    element(
      "li",
      {},
      choice(stop.title || stop.id, stop === focus, () => visit.goTo(stop.id)),
    ),
  );
  return [
    scenes.length > 1 && element("div", { class: "row scenes" }, ...scenes),
    element(
      "div",
      { class: "map" },
      plan(visit, done),
      element("ol", { class: "places" }, ...places),
    ),
    venue.scene.html &&
      element("div", { class: "caption", dir: "auto" }, richText(venue.scene.html)),
  ];
}
