// Measures, cuts and shadows one piece, so that the page never waits for its full mesh.
import { type Stretch, Wasm, WasmRefusal } from "../wasm";
import type { Equipment, Reply, Report, Shape, Turn } from "./messages";

let wasm: Wasm | undefined;

async function start({ module, subject, positions, triangles }: Equipment): Promise<Wasm> {
  const started = await Wasm.start(module);
  const room = { subject, vertices: positions.length / 3, triangles: triangles.length / 3 };
  const [forPositions, forTriangles] = started.ask(room) as [Stretch, Stretch];
  started.bytes(...forPositions).set(new Uint8Array(positions.buffer));
  started.bytes(...forTriangles).set(new Uint8Array(triangles.buffer));
  return started;
}

function reportOn(turn: Turn, running: Wasm, copies: ArrayBuffer[]): Report {
  const { marks, section, shadow, ...rest } = running.ask(turn) as Report<Stretch>;
  const copy = (stretch: Stretch) => running.copyOut(stretch, copies);
  const copied = (shape: Shape<Stretch>) => ({
    ...shape,
    positions: copy(shape.positions),
    indices: copy(shape.indices),
  });
  return {
    ...rest,
    marks: marks.map(copied),
    section: section?.map(copied),
    shadow: shadow && { ...shadow, depths: copy(shadow.depths) },
  };
}

async function replyTo(message: Equipment | Turn, transfer: ArrayBuffer[]): Promise<Reply> {
  try {
    wasm ??= await start(message as Equipment);
    return { report: "module" in message ? null : reportOn(message, wasm, transfer) };
  } catch (error) {
    return error instanceof WasmRefusal ? { refusal: error.message } : { failure: String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Equipment | Turn>) => {
  const transfer: ArrayBuffer[] = [];
  void replyTo(data, transfer).then((reply) => postMessage(reply, { transfer }));
});
