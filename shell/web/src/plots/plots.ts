// The plots of a scene. The program's own SurfaceExhibit runs in a worker, with its nodes, widgets
// and rules. The page only mirrors what that draws, and gives its panels a form in HTML.
import { CommandError, type Host } from "../exhibit";
import type { Exhibit, Json, JsonObject, Manifest, Scene } from "../manifest";
import type { World } from "../world/world";
import { Engine } from "./engine";
import { LivePlot, type Stage } from "./live_plot";
import { type Request, type Result, surrounds } from "./messages";

const secondsToEvaluate = 20;

export class Plots {
  readonly #stage: Stage;

  constructor(
    world: World,
    private readonly scene: Scene,
    private readonly manifest: Manifest,
  ) {
    const isPlain = scene.surround.startsWith("plain");
    this.#stage = { world, engine: new Engine(), isPlain, lead: null };
  }

  add(exhibit: Exhibit, host: Host): LivePlot {
    const { id, plot, placement, toKeyLight, viewpoint } = exhibit;
    const surround = surrounds.indexOf(this.scene.surround);
    const { prompts } = this.manifest;
    const opening = { id, plot, placement, toKeyLight, viewpoint, surround, prompts };
    return new LivePlot(exhibit, this.scene.exhibits.indexOf(exhibit), opening, this.#stage, host);
  }

  /** The console's `eval`. */
  async evaluate(words: string[]): Promise<JsonObject> {
    return (await this.#calculate({ words })) as JsonObject;
  }

  /** A number, or a constant such as pi/2. */
  async constant(text: string): Promise<number> {
    return (await this.#calculate({ constant: text })) as number;
  }

  dispose(): void {
    this.#stage.engine.dispose();
  }

  async #calculate(request: Request): Promise<Json> {
    const { engine } = this.#stage;
    const result = (await engine.use((worker) => worker.ask(request, secondsToEvaluate))) as Result;
    if ("error" in result) {
      throw new CommandError(result.error);
    }
    return result.value;
  }
}
