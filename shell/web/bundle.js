// node bundle.js MODULES FOLDER: writes the whole viewer into FOLDER, with its licences. MODULES is
// the folder of the WebAssembly.
/// <reference types="node" />
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const here = resolve(process.argv[1] ?? "", "..");
const [, , modules = "", folder = ""] = process.argv.map((argument) => resolve(argument));

/** The text of the licence of each npm package that one of these files belongs to.
 * @param {string[]} files */
async function licencesOf(files) {
  const packages = new Set(files.flatMap((file) => /node_modules\/[^/]+/.exec(file) ?? []));
  const texts = [];
  for (const name of [...packages].sort()) {
    const text = await readFile(join(here, name, "LICENSE"), "utf8");
    texts.push(`${name.replace("node_modules/", "")}\n\n${text}`);
  }
  return texts.join("\n\n");
}

/** Its decoder comes with three.js, and has a copyright of its own under the same MIT terms. */
async function meshoptimizerLicence() {
  const three = join(here, "node_modules/three");
  const code = await readFile(join(three, "examples/jsm/libs/meshopt_decoder.module.js"), "utf8");
  const copyright = /Copyright.*/.exec(code)?.[0];
  if (!copyright) {
    throw new Error("meshopt_decoder.module.js has no copyright line.");
  }
  const terms = await readFile(join(three, "LICENSE"), "utf8");
  return `meshoptimizer\n\n${terms.replace(/Copyright.*/, copyright)}`;
}

const sources = await readdir(join(here, "src"), { recursive: true });
const workers = sources.filter((file) => file.endsWith(".worker.ts"));
/** @param {string} file @param {string} out */
const entry = (file, out) => ({ in: join("src", file), out });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: [
    ...["main.ts", "style.css", ...workers].map((file) => entry(file, parse(file).name)),
    entry("tools/workbench.ts", "tools"),
    entry("room/main.ts", "hosted/main"),
    entry("room/style.css", "hosted/style"),
  ],
  outdir: folder,
  bundle: true,
  splitting: false, // a browser never tries a failed import again
  format: "esm",
  target: ["chrome100", "firefox115", "safari16"],
  minify: true,
  metafile: true,
  logLevel: "warning",
});

const licences = [
  `Vitrine\n\n${await readFile(join(here, "../../LICENSE"), "utf8")}`,
  await licencesOf(Object.keys(metafile.inputs)),
  await meshoptimizerLicence(),
  await readFile(join(modules, "licences.txt"), "utf8"),
];
await writeFile(join(folder, "licences.txt"), licences.join("\n\n"));
for (const name of (await readdir(modules)).filter((file) => /\.(wasm|woff2)$/.test(file))) {
  const place = name === "room.wasm" ? "hosted/camera.wasm" : name;
  await copyFile(join(modules, name), join(folder, place));
}
await copyFile(join(here, "../../packaging/vitrine.svg"), join(folder, "icon.svg"));
await copyFile(join(here, "index.html"), join(folder, "index.html"));
