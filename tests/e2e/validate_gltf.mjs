// node validate_gltf.mjs FILE.glb...: prints Khronos's errors as JSON. The validator cannot see into
// meshopt's compression, so it is also given each file decoded.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const modules = new URL("../../shell/web/node_modules/", import.meta.url);
const { validateBytes, validateString } = createRequire(modules)("gltf-validator");
const { MeshoptDecoder } = await import(
  new URL("three/examples/jsm/libs/meshopt_decoder.module.js", modules)
);
await MeshoptDecoder.ready;

const meshopt = "EXT_meshopt_compression";

function decoded(glb) {
  const end = 20 + glb.readUInt32LE(12);
  const json = JSON.parse(glb.subarray(20, end));
  const buffers = [glb.subarray(end + 8), Buffer.alloc(json.buffers[1].byteLength)];
  for (const view of json.bufferViews.filter((each) => each.extensions)) {
    const { byteOffset, byteLength, count, byteStride, mode, filter } = view.extensions[meshopt];
    const target = buffers[1].subarray(view.byteOffset, view.byteOffset + view.byteLength);
    const source = buffers[0].subarray(byteOffset, byteOffset + byteLength);
    MeshoptDecoder.decodeGltfBuffer(target, count, byteStride, source, mode, filter);
    delete view.extensions;
  }
  json.buffers = buffers.map((bytes) => ({
    byteLength: bytes.length,
    uri: `data:application/octet-stream;base64,${bytes.toString("base64")}`,
  }));
  for (const list of ["extensionsUsed", "extensionsRequired"]) {
    json[list] = json[list].filter((name) => name !== meshopt);
    json[list] = json[list].length > 0 ? json[list] : undefined;
  }
  return JSON.stringify(json);
}

const errors = [];
for (const file of process.argv.slice(2)) {
  const glb = await readFile(file);
  const options = { externalResourceFunction: (uri) => readFile(join(dirname(file), uri)) };
  for (const { issues } of [
    await validateBytes(glb, options),
    await validateString(decoded(glb), options),
  ]) {
    errors.push(
      ...issues.messages.filter(({ severity }) => severity === 0).map((m) => ({ file, ...m })),
    );
  }
}
console.log(JSON.stringify(errors));
