// What the page and wasm/study/ tell each other. Points are in the frame of the piece's box.
import type { JsonObject, Mat4, Study, Vec2, Vec3 } from "../manifest";

/** The keys of the piece's state, as exhibits/study/study_state.hpp has them. */
export type Values = {
  tool: string | null;
  tape?: Vec3[] | null;
  slice?: Vec3 | null;
  lamp?: Vec2 | null;
  color?: boolean;
} & JsonObject;

/** The first message. A picture needs no triangles. */
export interface Equipment {
  module: WebAssembly.Module;
  subject: Study;
  positions: Float32Array<ArrayBuffer>;
  /** A point of a cloud is one whose corners are all the same. */
  triangles: Uint32Array<ArrayBuffer>;
}

export interface PlainRay {
  origin: Vec3;
  direction: Vec3;
}

export type Act =
  | { key: string }
  | { click: PlainRay }
  | { drag: string; ray: PlainRay }
  | { measure: PlainRay[] }
  | Record<string, never>;

export interface Turn {
  values: Values;
  act: Act;
  eye: Vec3;
  textAngle: number;
  /** The handle that is being pointed at. */
  lit: string | null;
  /** In ems. */
  labelSize: Vec2;
  /** Whether there is time to bring the lamp's shadow up to date. */
  shades: boolean;
}

export interface Shape<Bytes = ArrayBuffer> {
  baseColor: [number, number, number, number];
  foremost: boolean;
  arePoints: boolean;
  positions: Bytes;
  indices: Bytes;
}

export interface Report<Bytes = ArrayBuffer> {
  values: Values;
  readings: { units: string; length: number | null; area: number | null };
  marks: Shape<Bytes>[];
  handles: Record<string, Vec3>;
  label?: { figure: string; sheet: Mat4 };
  cut: [number, number, number, number] | null;
  toLamp: Vec3 | null;
  /** The albedo and the roughness of a piece with no colour. */
  clay: Vec2;
  // These two come only when they have changed.
  section?: Shape<Bytes>[];
  shadow?: { cubeFromPiece: Mat4; side: number; depths: Bytes };
}

/** After a refusal the worker is still sound. */
export type Reply = { report: Report | null } | { refusal: string } | { failure: string };
