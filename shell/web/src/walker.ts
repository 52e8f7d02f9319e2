// The page's side of ../wasm/camera/, which holds every rule of movement.
import { CommandError } from "./exhibit";
import type { Exhibit, Mat4, Scene, Vec2, Vec3 } from "./manifest";
import { type Wasm, WasmRefusal } from "./wasm";

export const modeNames = ["orbit", "fps", "vr"] as const;
export type ModeName = (typeof modeNames)[number];

export type Action =
  | "forward"
  | "back"
  | "left"
  | "right"
  | "up"
  | "down"
  | "turn_left"
  | "turn_right"
  | "look_up"
  | "look_down"
  | "run"
  | "jump"
  | "crouch"
  | "zoom";

/** A position, and then a quaternion with w last, in the headset's own space. */
export type TrackedPose = readonly number[];

export interface HeadsetInput {
  head: TrackedPose | null;
  recentred: boolean;
  /** Left, then right. A stick's +Y is forward. */
  controllers: ({ aim: TrackedPose; stick: Vec2 } | null)[];
}

/** All that the devices tell one frame. Sticks run from -1 to 1, with +Y forward or up. */
export interface Input {
  held: Action[];
  stick: Vec2;
  look: Vec2;
  /** Of a captured mouse, with +Y down. */
  mouse: Vec2;
  /** Notches towards the centre. */
  wheel: number;
  headset?: HeadsetInput;
}

export function stillInput(): Input {
  return { held: [], stick: [0, 0], look: [0, 0], mouse: [0, 0], wheel: 0 };
}

export interface View {
  mode: ModeName;
  position: Vec3;
  yaw: number;
  pitch: number;
  worldFromEye: Mat4;
  focus: string | null;
  gliding: boolean;
  arrivals: number;
  cancelled: boolean;
  /** From 0 to 1: how far to darken the whole view, and its edge. */
  fade: number;
  vignette: number;
  worldFromTracking?: Mat4;
  arc?: { points: Vec3[]; landing: Vec3 | null } | null;
}

export interface Replayed {
  view: View;
  ticks: number;
  speed: number;
  grounded: boolean;
  landingSpeed: number;
  hash: string;
}

/** Those of docs/settings.md that the page itself reads or offers. */
export type SettingName =
  | "sv_eye_height"
  | "cl_fov"
  | "cl_fov_across"
  | "cl_near"
  | "cl_far"
  | "cl_zoom"
  | "cl_classic_keys"
  | "cl_reduced_motion"
  | "cl_text_size"
  | "cl_volume"
  | "cl_hints"
  | "cl_stick_dead_zone"
  | "cl_sensitivity"
  | "cl_invert_look"
  | "vr_travel"
  | "vr_stick"
  | "vr_turn"
  | "vr_seated"
  | "vr_snap_turn"
  | "vr_haptics";
export type Settings = Record<SettingName, number>;

type Glide = { exhibit: string } & Exhibit["viewpoint"] & { raisedEye?: Vec3 | null };

/** Angles are in degrees here. A swipe or a pinch is measured on the view a metre from the eye. */
export type Move =
  | ({ do: "advance"; seconds: number; fov: number; handling: boolean } & Input)
  | { do: "mode"; name: ModeName; gaze: number }
  | { do: "place"; spot: Vec2; yaw: number; pitch: number }
  | ({ do: "glide" | "focus" } & Glide)
  | { do: "glide to spot"; spot: Vec2; yaw?: number }
  | { do: "home" | "blur" | "finish tick" }
  | { do: "turn"; degrees: number }
  | { do: "swipe"; by: Vec2 }
  | { do: "pinch"; from: Vec2; to: Vec2; spread: number };

/** Looking round from where one stands does not. */
export function goesElsewhere(move: Move, { mode }: View): boolean {
  if (move.do === "advance") {
    const axes = [...move.stick, ...move.look, move.wheel];
    return mode === "orbit" && (move.held.some((key) => key !== "zoom") || axes.some(Boolean));
  }
  const turns = mode === "orbit" && ["swipe", "pinch"].includes(move.do);
  return turns || ["place", "glide", "glide to spot", "home"].includes(move.do);
}

export type TurntableWork =
  | { action: string; origin: Vec3; along: Vec3; distance: number; radius: number }
  | { turn: readonly number[] }
  | { seconds: number };

function groundOf({ area, opening, profile, settings, exhibits }: Scene) {
  const narrations = exhibits.flatMap(({ id, narration, viewpoint: { target } }) =>
    narration?.file ? { exhibit: id, position: target, autoplay: narration.autoplay } : [],
  );
  return { area, opening, profile, settings, narrations };
}

export class Walker {
  constructor(readonly wasm: Wasm) {}

  enter(scene: Scene): View {
    return this.ask({ do: "enter", ...groundOf(scene) }) as View;
  }

  /** The same scene in another language, whose layout may differ. The eye stays where it is. */
  refit(scene: Scene): void {
    this.ask({ do: "refit", ...groundOf(scene) });
  }

  move(move: Move): View {
    return this.ask(move) as View;
  }

  replay(text: string): Replayed {
    return this.ask({ do: "replay", text }) as Replayed;
  }

  /** Whether the piece that was speaking has been left, and which should start. */
  takeCue() {
    return this.ask({ do: "cue" }) as { leave: boolean; start: string | null };
  }

  /** Takes the visitor's own choices, and returns all the settings. */
  settings(chosen: Partial<Settings>): Settings {
    return this.ask({ do: "settings", chosen }) as Settings;
  }

  /** Returns the piece's rotation, with w first. */
  turntable(exhibit: string, work: TurntableWork) {
    return this.ask({ do: "turntable", exhibit, ...work }) as [number, number, number, number];
  }

  /** The words of each command. */
  splitScript(text: string): string[][] {
    return this.ask({ do: "script", text }) as string[][];
  }

  read(what: "number" | "count", text: string, name: string, least: number, greatest: number) {
    return this.ask({ do: what, text, name, least, greatest }) as number;
  }

  /** The one with that name, in any letter case. Otherwise it throws, and suggests one. */
  find<Item>(what: string, name: string, items: readonly Item[], nameOf: (item: Item) => string) {
    const found =
      items.find((item) => nameOf(item) === name) ??
      items.find((item) => nameOf(item).toLowerCase() === name.toLowerCase());
    if (found === undefined) {
      const text = name.slice(0, 200);
      const known = items.map(nameOf);
      const advice = known.length ? this.ask({ do: "advice", text, known }) : "there are none";
      throw new CommandError(`there is no ${what} "${text}"; ${advice as string}`);
    }
    return found;
  }

  /** What the module refuses becomes a CommandError. */
  ask(request: object): unknown {
    try {
      return this.wasm.ask(request);
    } catch (error) {
      throw error instanceof WasmRefusal ? new CommandError(error.message) : error;
    }
  }
}
