// What the page and the worker say to each other. The other side is ../../wasm/plots/.
import type { Exhibit, Html, Json, JsonObject, Mat4, Vec3 } from "../manifest";
import type { MaterialSpec } from "../world/material";

// Enumerations of the C++ travel as their places in these lists.
export const surrounds = ["gallery", "dusk", "plain", "plain_dark"] as const;
export const themes = ["light", "dark"] as const;
export const touches = ["inherit", "none", "block", "piece", "button", "handle"] as const;
export const panelActions = ["play", "show_or_hide", "edit", "add", "remove"] as const;
export const pointerActions = [
  "hover_enter",
  "hover_leave",
  "press",
  "drag",
  "release",
  "click",
  "cancel",
] as const;

export interface Opening extends Pick<
  Exhibit,
  "id" | "plot" | "placement" | "toKeyLight" | "viewpoint"
> {
  surround: number;
  prompts: Readonly<Record<string, string>>;
}

export type Action =
  | { do: "wait"; seconds: number }
  | { do: "apply"; values: JsonObject; fromStart?: boolean; seconds?: number; nearest?: boolean }
  | { do: "refine" | "inspect" }
  | { do: "choose"; index: number }
  | { do: "type"; text: string }
  | { do: "act"; kind: number; name: string }
  | { do: "slide"; name: string; value: number; held: boolean }
  | {
      do: "point";
      action: number;
      pointer: number;
      target: number;
      distance: number;
      point: Vec3;
      origin: Vec3;
      direction: Vec3;
    };

/** How a plot is being looked at. */
export interface Sight {
  eye: Vec3;
  focused: boolean;
  /** The page shows its controls, so that those in the world are put away. */
  pagePanel: boolean;
  /** And its equation. A large figure has that over it instead. */
  pageEquation: boolean;
  inHeadset: boolean;
  /** What a pixel of its labels should span a metre from the eye, beside the page's panel. */
  pixel: number;
  theme: number;
  /** What a plot of the plain surround is to fill, by the tangents to its edges. */
  screen?: { worldFromEye: Mat4; right: number; up: number; near: number; textScale: number };
}

export interface Turn {
  sight: Sight;
  actions: Action[];
}

export type Request =
  | { key: number; opening: Opening }
  | { key: number; turn: Turn }
  | { words: string[] }
  | { constant: string }
  | { latex: string[] };

/** The first message to a worker. */
export interface Equipment {
  module: WebAssembly.Module;
  mathFont: ArrayBuffer;
}

export type Reply = { answer: unknown } | { failure: string };

export type Result = { value: Json } | { error: string };

export interface Report<Data = ArrayBuffer> {
  results: Result[];
  picture: WrittenPicture<Data> | null;
  state: JsonObject;
  changing: boolean;
  /** It has particles, which never rest. */
  flowing: boolean;
  /** Some integral has only its quick estimate. */
  rough: boolean;
  /** The text field in the world was clicked. */
  wantsTyping?: true;
  /** If it has changed. */
  panel?: PanelContents;
}

/** A style, a text, where its pen starts, its size, how it is stretched, and its linear colour. */
export type Glyph = [string, string, number, number, number, number, number, number[]];

export interface Lettering {
  glyphs: Glyph[];
  /** Left, bottom, right and top. */
  box: [number, number, number, number];
}

export type Streams<Data> = Record<"position" | "normal" | "uv" | "uv1" | "color" | "index", Data>;

export interface PlotMaterial extends MaterialSpec {
  layered: boolean;
}

/** It describes only the meshes and materials that the last one did not use. */
export interface WrittenPicture<Data = ArrayBuffer> {
  meshes: [number, Streams<Data> | Lettering][];
  materials: [number, PlotMaterial][];
  draws: Data;
  /** The transform of the plot's root node, with the visitor's turn of the plot. */
  root: Mat4;
  toKeyLight: Vec3;
}

export interface Run {
  html: Html;
  /** Empty for the page's own ink. */
  color: string;
}

export interface SliderRow {
  name: string;
  label: Run[];
  min: number;
  max: number;
  step: number;
  value: number;
  shown: string;
  playing: boolean;
}

export interface Choice {
  title: Html;
  isPreset: boolean;
  selected: boolean;
  possible: boolean;
}

export interface LegendRow {
  id: string;
  color: string;
  hidden: boolean;
  edited: boolean;
  lines: Html[];
  key?: { colors: string[]; greatest: string };
}

export interface PointRow {
  /** Empty for the amber point. */
  id: string;
  at: Vec3;
  dimensions: number;
  min: Vec3;
  max: Vec3;
  step: number;
}

export interface PanelContents {
  equation?: { html: Html; remark: string };
  editor?: { text: string; edited: string; longest: number };
  problem: string;
  sliders: SliderRow[];
  choices: Choice[];
  legend: LegendRow[];
  readouts: Run[][];
  points: PointRow[];
  /** A flat map has none. */
  camera?: { azimuth: number; elevation: number };
}
