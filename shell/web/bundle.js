// node bundle.js FOLDER: writes the viewer's page, scripts and style there, with their licences.
/// <reference types="node" />
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const here = resolve(process.argv[1] ?? "", "..");
const site = resolve(process.argv[2] ?? join(here, "../../build/share/vitrine/web"));
const folder = join(site, "viewer");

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

const sources = await readdir(join(here, "src"), { recursive: true });
const workers = sources.filter((file) => file.endsWith(".worker.ts"));
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["main.ts", "style.css", ...workers].map((file) => join("src", file)),
  entryNames: "[name]",
  chunkNames: "[name]-[hash]",
  outdir: folder,
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["chrome100", "firefox115", "safari16"],
  minify: true,
  metafile: true,
  logLevel: "warning",
});

await mkdir(join(folder, "licences"), { recursive: true });
await writeFile(join(folder, "licences/npm.txt"), await licencesOf(Object.keys(metafile.inputs)));
await copyFile(join(here, "../../LICENSE"), join(folder, "licences/vitrine.txt"));
await copyFile(join(here, "../../packaging/vitrine.svg"), join(folder, "icon.svg"));
await copyFile(join(here, "index.html"), join(site, "index.html"));
