import { formatVersion, type Language, type Manifest, type Site } from "./manifest";
import type { Walker } from "./walker";
import { download } from "./world/download";

export function readSite(page = document): Site {
  const site = JSON.parse(page.getElementById("site")?.textContent ?? "") as Site;
  if (site.version !== formatVersion) {
    throw new Error(`This site has format ${site.version}, and its viewer reads ${formatVersion}.`);
  }
  return site;
}

/** "cy-GB" also finds "cy". */
export function matchLanguage({ languages }: Site, wanted: string): Language | undefined {
  const parts = wanted.toLowerCase().split(/[-_]/);
  return parts
    .map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"))
    .flatMap((prefix) => languages.filter(({ tag }) => tag.toLowerCase() === prefix))[0];
}

/** Throws a CommandError if there is none. */
export function findLanguage(site: Site, wanted: string, walker: Walker): Language {
  return (
    matchLanguage(site, wanted) ?? walker.find("language", wanted, site.languages, ({ tag }) => tag)
  );
}

export function fetchManifest({ manifest }: Language): Promise<Manifest> {
  return download(manifest, async (bytes) => JSON.parse(await bytes.text()) as Manifest);
}
