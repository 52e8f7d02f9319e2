import type { Host, LiveExhibit } from "../exhibit";
import type { Exhibit, Json, JsonObject } from "../manifest";
import type { Visit } from "../visit/visit";

/** One thing that a piece can do, such as turning or playing. piece.ts puts them together. */
export interface Part extends Partial<Omit<LiveExhibit, "state" | "apply" | "param" | "inspect">> {
  /** Its own keys of the state. */
  state(): JsonObject;
  /** Throws a CommandError if the value does not fit. Otherwise it returns what sets it. */
  prepare(key: string, value: Json): () => void;
  /** The keys that `param` sets. */
  readonly params?: readonly string[];
  inspect?(): JsonObject;
}

export interface Setting {
  exhibit: Exhibit;
  host: Host;
  visit: Visit;
}
