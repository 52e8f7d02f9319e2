// What `vitrine publish` writes, from exhibits/publish/. Lengths are in metres and angles in
// radians, in the world, with +Y up. Numbers carry every bit, so movement hashes agree.

/** A reader refuses any other. Keys may be added without a new version. */
export const formatVersion = 2;

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];
/** Column by column. */
export type Mat4 = readonly number[];
/** Relative to index.html. */
export type Address = string;
/** Markup that Vitrine made, with an author's text escaped. Any other string is plain text. */
export type Html = string;
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** The JSON in index.html's `<script id="site">`. */
export interface Site {
  readonly version: number;
  /** Never empty. The first is the default. */
  readonly languages: readonly Language[];
}

export interface Language {
  readonly tag: string;
  readonly name: string;
  readonly rightToLeft: boolean;
  readonly manifest: Address;
  readonly textVersion: Address;
}

/** The exhibition in one language. */
export interface Manifest {
  readonly version: number;
  readonly title: string;
  /** Translations by their English, as exhibits/language/prompt_list.cpp has it. */
  readonly prompts: Readonly<Record<string, string>>;
  readonly style: Style;
  /** Never empty. A visit opens in the first. */
  readonly scenes: readonly Scene[];
  readonly tours: readonly Tour[];
}

export interface Style {
  /** "#rrggbb" */
  readonly accent: string;
  readonly logo?: Address;
  readonly font?: Address;
}

export interface Scene {
  readonly id: string;
  readonly title: string;
  readonly tab: string;
  readonly html: Html;
  readonly mode?: "orbit" | "fps" | "vr";
  readonly surround: "gallery" | "dusk" | "plain" | "plain_dark";
  readonly profile: "museum" | "classic" | "arena";
  /** Only those that the exhibition gives, over the profile's, as config::Settings holds them. */
  readonly settings: Readonly<Record<string, number>>;
  readonly opening: Opening;
  readonly area: Area;
  readonly plan?: Plan;
  readonly environment: Environment;
  readonly room: readonly Streamed[];
  readonly exhibits: readonly Exhibit[];
}

/** exhibits::Opening */
export interface Opening {
  readonly start: { readonly position: Vec3; readonly yaw: number; readonly pitch: number };
  readonly orbitEye: Vec3;
  readonly orbitCentre: Vec3;
  readonly greatestOrbitDistance: number;
}

/** Centre x and z, half size x and z, yaw, top, and 1 if it blocks glides: a camera::Footprint. */
export type Footprint = readonly [number, number, number, number, number, number, 0 | 1];

/** camera::WalkableArea */
export interface Area {
  readonly floor: { readonly min: Vec2; readonly max: Vec2 };
  /** Null under the open sky. */
  readonly ceiling: number | null;
  readonly footprints: readonly Footprint[];
}

/** Least x and z, then greatest x and z. */
export type Rectangle = readonly [number, number, number, number];

/** A floor plan, as its map shows it. */
export interface Plan {
  /** Of the walls. */
  readonly height: number;
  readonly rooms: readonly { readonly title: string; readonly color: string }[];
  /** They cover the floor. `room` is an index, or -1. */
  readonly bays: readonly { readonly floor: Rectangle; readonly room: number }[];
  readonly walls: readonly Rectangle[];
}

/** render::Environment. Colours are linear. */
export interface Environment {
  readonly diffuse: readonly Vec3[];
  readonly keyLight: Vec3;
  readonly background: Vec3;
  /** The house accent on dark panels, and on pale ones. */
  readonly accent: readonly [Vec3, Vec3];
  /** The five levels of the octahedral map, side by side from the top left. */
  readonly reflections?: Address;
  readonly panorama?: {
    readonly picture: Address;
    readonly halfSize: Vec2;
    readonly height: number;
  };
  /** A glTF file whose positions are directions. */
  readonly backdrop?: Address;
}

/** Something that is fetched more finely on approach. */
export interface Streamed {
  /** Round all that it draws. */
  readonly box: Box;
  /** The coarsest first. Empty if it draws nothing. */
  readonly grades: readonly Grade[];
}

export interface Grade {
  /** It looks whole until a metre of it spans more pixels than this. */
  readonly pixelsPerMetre: number;
  /** A glTF file, in the world. */
  readonly file: Address;
  /** What its meshes and textures take on the GPU. */
  readonly bytes: number;
}

export interface Exhibit extends Streamed {
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  /** The whole caption with its title, as the reader shows it. */
  readonly html: Html;
  readonly alt: string;
  /** From its own frame to the world. */
  readonly placement: Mat4;
  readonly toKeyLight: Vec3;
  /** Round the piece alone. */
  readonly piece: Box;
  readonly viewpoint: { readonly spot: Vec2; readonly target: Vec3 };
  /** The reply of `inspect` as the scene opens. */
  readonly inspect: JsonObject;
  /** All that a visitor can alter, as the scene opens. Null if there is nothing. */
  readonly state: JsonObject | null;
  /** Whether a drag turns it while it has the focus. */
  readonly turns: boolean;
  /** Whether next and previous, and lists of the pieces, stop at it. */
  readonly stop: boolean;
  readonly narration?: Narration;
  readonly annotations?: readonly Annotation[];
  /** Of a picture, a video or a document. */
  readonly surface?: Surface;
  readonly tiles?: Tiles;
  readonly media?: Media;
  /** Whether its `media` starts again when it has ended. */
  readonly loops?: boolean;
  readonly pages?: readonly Tiles[];
  /** For src/plots/, which draws it. */
  readonly plot?: JsonObject;
  readonly study?: Study;
  /** Of a large model, whose grades have only its materials and an overview. */
  readonly clusters?: Clusters;
}

/** For src/world/clusters/. */
export interface Clusters {
  /** A glTF file with the tables of exhibits::ClusterHierarchy, and the names of the pages' files. */
  readonly hierarchy: Address;
  /** From the model's space to the world, with the piece at rest. */
  readonly frame: Mat4;
}

/** exhibits::StudySubject, for src/tools/. The box is round the piece at rest, in its `frame`. */
export interface Study extends Box {
  readonly tools: readonly string[];
  /** To the world. */
  readonly frame: Mat4;
  /** How many of the units are in a metre of the frame, at the piece's true size. */
  readonly perMetreShown: number;
  readonly units: "metres" | "file_metres" | "unknown" | "pixels";
}

/** The point (u, v), in fractions from the top left, is at topLeft + u across + v down. */
export interface Surface {
  readonly topLeft: Vec3;
  readonly across: Vec3;
  readonly down: Vec3;
  /** The most that the site has. */
  readonly pixels: Vec2;
}

/** A picture or a page, cut up at several sizes. */
export interface Tiles {
  readonly surface: Surface;
  /** How wide it is in the exhibit's finest grade, or 0 for a page that is in none. */
  readonly basePixels: number;
  /** Of a tile, in pixels, without the `overlap` that it has towards each neighbour. */
  readonly side: number;
  readonly overlap: number;
  /**
   * Each is twice as fine as the one before, so its last pixels may overhang. Column C of row R is
   * `folder`/C-R.jpg.
   */
  readonly levels: readonly { readonly pixels: Vec2; readonly folder: Address }[];
}

export interface Annotation {
  /** With the piece at rest. */
  readonly at: Vec3;
  /** From `at` towards where it is looked at from, of unit length. */
  readonly facing: Vec3;
  /** How much of the piece is across the view when it is open. */
  readonly metres: number;
  readonly html: Html;
}

/** A video, or a recording alone. */
export interface Media {
  readonly file: Address;
  readonly seconds: number;
  /** WebVTT */
  readonly subtitles?: Address;
}

export interface Narration {
  /** Absent if there is only a transcript. */
  readonly file?: Address;
  readonly autoplay: boolean;
  /** The transcript in step with the recording, as WebVTT. */
  readonly subtitles?: Address;
  readonly transcript: Html;
}

export interface Tour {
  readonly id: string;
  readonly title: string;
  readonly steps: readonly TourStep[];
}

export interface TourStep {
  readonly scene: string;
  /** Empty for the place where the scene starts. */
  readonly exhibit: string;
  readonly title: string;
  readonly html: Html;
  readonly narration?: Narration;
  /** From the arrival. Without it, the step waits. */
  readonly seconds?: number;
  readonly easeSeconds: number;
  /** In place of the exhibit's own, or of the start. */
  readonly viewpoint?: Exhibit["viewpoint"];
  /** What this step and those before it set in its exhibit. See exhibits/venue/staging.cpp. */
  readonly state: JsonObject | null;
}
