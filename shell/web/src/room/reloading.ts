import { fetchManifest, matchLanguage, readSite } from "../site";
import type { Visit } from "../visit/visit";
import { download } from "../world/download";

async function readPage(bytes: Blob) {
  return readSite(new DOMParser().parseFromString(await bytes.text(), "text/html"));
}

/** Takes up the host's files when they have changed. The visitor keeps their place. */
export class Reloading {
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly visit: Visit,
    private readonly reloaded: () => void,
  ) {}

  check(): void {
    const { visit } = this;
    this.last = this.last
      .then(() => this.reload())
      .catch(() => visit.reportMissing(visit.manifest.title || visit.venue.scene.tab));
  }

  private async reload(): Promise<void> {
    const { visit } = this;
    const site = await download(new URL(".", location.href).href, readPage);
    const language = matchLanguage(site, visit.language.tag) ?? site.languages[0];
    if (!language || JSON.stringify(site) === JSON.stringify(visit.site)) {
      return;
    }
    const manifest = await fetchManifest(language);
    visit.site = site;
    // A value that the exhibit can no longer take leaves it as it opens.
    await visit.adopt(language, manifest).catch(() => undefined);
    this.reloaded();
  }
}
