import { Quaternion, type Ray, Vector3 } from "three";

import { button, element } from "../dom";
import type { CloseView, ControlEvent, ControlHit, Moment } from "../exhibit";
import type { Annotation, Json } from "../manifest";
import { plainText } from "../rich_text";
import { usualEye } from "../visit/lens";
import { Marker } from "./marker";
import type { Part, Setting } from "./part";
import type { Studying } from "./studying";
import type { Zooming } from "./surface";
import type { Turning } from "./turning";
import { countIn } from "./values";

const markerPixels = 30;
const markerRadiansInHeadset = 0.045;

/** Numbered notes on the piece in focus. The one that is open heads the reader, and fills the view. */
export class Annotations implements Part {
  readonly params = ["annotation"];
  readonly panel: HTMLElement;
  private readonly buttons: HTMLElement[];
  private markers: Marker[] = [];
  /** From 1; 0 if none is. */
  private open = 0;
  private hovered = 0;

  constructor(
    private readonly setting: Setting,
    private readonly notes: readonly Annotation[],
    private readonly zooming?: Zooming,
    private readonly turning?: Turning,
    private readonly studying?: Studying,
  ) {
    this.buttons = notes.map(({ html }, index) =>
      button(element("span", {}, plainText(html)), () => this.toggle(index + 1), {
        "aria-pressed": "false",
      }),
    );
    const attributes = {
      class: "places notes",
      "aria-label": setting.host.prompt("In the picture"),
    };
    this.panel = element("ol", attributes, ...this.buttons.map((each) => element("li", {}, each)));
  }

  state() {
    return { annotation: this.open };
  }

  prepare(key: string, value: Json) {
    const number = countIn(key, value, 0, this.notes.length);
    return () => this.show(number);
  }

  inspect() {
    const markers = this.notes.map((note, index) => ({
      at: this.placeOf(note).toArray(),
      visible: this.markers[index]?.visible ?? false,
      text: plainText(note.html),
    }));
    return { annotation: this.open, markers };
  }

  note() {
    return this.notes[this.open - 1]?.html ?? null;
  }

  closeView(): CloseView | null {
    const note = this.notes[this.open - 1];
    return note && !this.zooming ? { point: this.placeOf(note), metres: note.metres } : null;
  }

  onFocus(focused: boolean): void {
    const { world, manifest } = this.setting.visit;
    this.dispose();
    if (focused) {
      this.markers = this.notes.map((_, index) => new Marker(index + 1, manifest.style.accent));
      world.scene.add(...this.markers);
    } else {
      this.show(0);
    }
  }

  update({ eye, pixelsPerRadian, inHeadset }: Moment): boolean {
    const { visit, exhibit, host } = this.setting;
    if (this.open > 0 && this.zooming?.zoom === null) {
      this.show(0); // the visitor has backed out
      host.changed();
    }
    const radians = inHeadset ? markerRadiansInHeadset : markerPixels / pixelsPerRadian;
    this.markers.forEach((marker, index) => {
      const note = this.notes[index] as Annotation;
      marker.position.copy(this.placeOf(note));
      const toEye = eye.clone().sub(marker.position);
      const facing = new Vector3(...note.facing).transformDirection(
        visit.world.pieceMatrix(exhibit.id),
      );
      // The open one would hide the very thing that it is about.
      marker.visible =
        facing.dot(toEye) > 0 && (inHeadset || index + 1 !== this.open) && !this.studying?.inHand;
      marker.scale.setScalar(radians * toEye.length());
      marker.light(index + 1 === this.hovered || index + 1 === this.open);
    });
    return false;
  }

  pick(ray: Ray): ControlHit | null {
    const reach = 0.7; // of its width, since a fingertip is wider
    const index = this.markers.findIndex(
      ({ visible, position, scale }) => visible && ray.distanceToPoint(position) < reach * scale.x,
    );
    const point = this.markers[index]?.position;
    return point
      ? { control: `${index + 1}`, point, distance: point.distanceTo(ray.origin), handle: false }
      : null;
  }

  onPointer({ action, hit }: ControlEvent): void {
    if (hit.control === "" || hit.handle) {
      return;
    }
    if (action === "click") {
      this.toggle(Number(hit.control));
    } else if (action.startsWith("hover")) {
      this.hovered = action === "hover_enter" ? Number(hit.control) : 0;
      this.setting.host.redraw();
    }
  }

  /** A document's pages have the keys first. */
  onMediaKey(key: string): void {
    if (key !== "play" && !this.setting.exhibit.pages) {
      const count = this.notes.length + 1;
      const next = (this.open + (key === "page_back" ? count - 1 : 1)) % count;
      this.toggle(next);
    }
  }

  dispose(): void {
    this.markers.splice(0).forEach((marker) => marker.discard());
  }

  private placeOf({ at }: Annotation): Vector3 {
    const { visit, exhibit } = this.setting;
    return new Vector3(...at).applyMatrix4(visit.world.pieceMatrix(exhibit.id));
  }

  private toggle(number: number): void {
    this.show(number === this.open ? 0 : number);
    this.setting.host.changed();
    this.setting.host.redraw();
  }

  private show(number: number): void {
    const note = this.notes[number - 1];
    if (note) {
      this.zooming?.show(new Vector3(...note.at), note.metres);
    } else if (this.zooming && this.open > 0) {
      this.zooming.zoom = null;
    }
    this.open = number;
    this.turning?.presenting.copy(note ? this.turnToShow(note) : new Quaternion());
    this.buttons.forEach((each, index) =>
      each.setAttribute("aria-pressed", `${index + 1 === number}`),
    );
  }

  /** About the upright, and then forward or back, so that the piece is never laid on its side. */
  private turnToShow({ facing }: Annotation): Quaternion {
    const { visit, exhibit } = this.setting;
    const { target } = exhibit.viewpoint;
    const eye =
      visit.view.gliding || visit.focus !== exhibit
        ? usualEye(exhibit, visit.preferences.values)
        : new Vector3(...visit.view.position);
    const toEye = eye.sub(new Vector3(...target)).normalize();
    const up = new Vector3(0, 1, 0);
    const yaw = Math.atan2(toEye.x, toEye.z) - Math.atan2(facing[0], facing[2]);
    const tilt = Math.asin(facing[1]) - Math.asin(toEye.y);
    return new Quaternion()
      .setFromAxisAngle(up.clone().cross(toEye).normalize(), tilt / 2)
      .multiply(new Quaternion().setFromAxisAngle(up, yaw));
  }
}
