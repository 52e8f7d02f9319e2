// Runs the program's plots, one request at a time, so that the page never waits for mathematics.
import { type Stretch, Wasm } from "../wasm";
import { addMathFont, em, useStyle } from "./fonts";
import type { Equipment, Reply, Report, Request, Streams, WrittenPicture } from "./messages";

async function start({ module, mathFont }: Equipment): Promise<Wasm> {
  await addMathFont((self as unknown as FontFaceSource).fonts, mathFont);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  if (!pen) {
    throw new Error("no canvas to measure text on");
  }
  const measure = (address: number, size: number, into: number) => {
    const both = wasm.text(address, size);
    const space = both.indexOf(" ");
    useStyle(pen, both.slice(0, space));
    const found = pen.measureText(both.slice(space + 1));
    const ink = [
      -found.actualBoundingBoxLeft,
      -found.actualBoundingBoxDescent,
      found.actualBoundingBoxRight,
      found.actualBoundingBoxAscent,
    ];
    const measures = Float32Array.from([found.width, ...ink], (pixels) => pixels / em);
    wasm.bytes(into, measures.byteLength).set(new Uint8Array(measures.buffer));
  };
  const wasm = await Wasm.start(module, { measure });
  return wasm;
}

function copiedOut(wasm: Wasm, picture: WrittenPicture<Stretch>, copies: ArrayBuffer[]) {
  const copy = (stretch: Stretch) => wasm.copyOut(stretch, copies);
  const streams = (mesh: Streams<Stretch>) =>
    Object.fromEntries(Object.entries(mesh).map(([name, stretch]) => [name, copy(stretch)]));
  return {
    ...picture,
    meshes: picture.meshes.map(([id, mesh]) => [id, "glyphs" in mesh ? mesh : streams(mesh)]),
    draws: copy(picture.draws),
  };
}

let started: Promise<Wasm> | undefined;

async function replyTo(message: Equipment | Request, transfer: ArrayBuffer[]): Promise<Reply> {
  try {
    const wasm = await (started ??= start(message as Equipment));
    if ("module" in message) {
      return { answer: null };
    }
    const answer = wasm.ask(message);
    const picture = "turn" in message ? (answer as Report<Stretch>).picture : null;
    return {
      answer: picture
        ? { ...(answer as object), picture: copiedOut(wasm, picture, transfer) }
        : answer,
    };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Equipment | Request>) => {
  const transfer: ArrayBuffer[] = [];
  void replyTo(data, transfer).then((reply) => postMessage(reply, { transfer }));
});
