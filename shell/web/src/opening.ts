import { WebGLRenderer } from "three";

import { openConsole, type Vitrine } from "./console/console";
import type { Session } from "./console/session";
import { element } from "./dom";
import { hasHeadset, Headset } from "./headset/headset";
import type { Language } from "./manifest";
import type { MenuActions } from "./page/menu";
import { Page } from "./page/page";
import { Screen } from "./screen/screen";
import { fetchManifest, matchLanguage, readSite } from "./site";
import { Frames } from "./visit/frames";
import { Address, readLink } from "./visit/link";
import { Visit } from "./visit/visit";
import { type ModeName, modeNames, Walker } from "./walker";
import { Wasm } from "./wasm";
import { download } from "./world/download";

declare global {
  interface Window {
    vitrine: Vitrine;
  }
}

const query = new URLSearchParams(location.search);

async function startWalker(): Promise<Walker> {
  const address = new URL("camera.wasm", import.meta.url).href;
  const compile = async (bytes: Blob) => WebAssembly.compile(await bytes.arrayBuffer());
  return new Walker(await Wasm.start(await download(address, compile)));
}

/** A browser that cannot draw the rooms, or run the movement, gets the text version. */
function openRenderer(language: Language): WebGLRenderer {
  const canvas = element("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context || !("WebAssembly" in window) || !("Tag" in WebAssembly)) {
    location.replace(language.textVersion);
    throw new Error("This browser has no WebGL 2, or no WebAssembly.");
  }
  return new WebGLRenderer({ canvas, context, antialias: true });
}

/** A browser starts a headset only at a press, so the page's own button is often still needed. */
async function offerHeadset(
  { visit, page, headset }: Session,
  actions: MenuActions,
  wanted: boolean,
) {
  if (await hasHeadset()) {
    actions.modes = [...modeNames];
    page.refresh();
    await (wanted ? headset.switchMode("vr").catch(() => undefined) : null);
  } else if (wanted) {
    page.tell(visit.prompt("No headset could be started."));
  }
}

/** The opening page stays over the view until the first picture is whole. */
async function showFirstPicture({ visit, frames, screen, address }: Session): Promise<void> {
  const opening = document.getElementById("opening");
  const progress = element("progress", { "aria-label": visit.manifest.title });
  opening?.querySelector("h1")?.after(progress);
  visit.redraw.listen(() => {
    if (progress.isConnected) {
      const { loaded, total } = visit.world.progress();
      Object.assign(progress, { max: total + 1, value: loaded });
    }
  });
  const followed = address.follow();
  frames.use(screen);
  frames.arrange();
  await Promise.all([visit.world.firstPicture(), followed, visit.focus?.plot && visit.venue.ready]);
  await visit.venue.live.get(visit.focus?.id ?? "")?.settled();
  if (!document.hidden) {
    await frames.drawn();
  }
  opening?.remove();
}

export async function open(): Promise<Session> {
  const site = readSite();
  const wanted = query.get("language");
  const language = (wanted ? matchLanguage(site, wanted) : undefined) ?? site.languages[0];
  if (!language) {
    throw new Error("This site has no language.");
  }
  const renderer = openRenderer(language);
  const [manifest, walker] = await Promise.all([fetchManifest(language), startWalker()]);
  const scene = readLink(location.hash, manifest)?.scene ?? manifest.scenes[0];
  if (!scene) {
    throw new Error("This site has no scene.");
  }
  document.documentElement.classList.add("page");
  document.documentElement.classList.toggle("embedded", query.has("embed"));

  const mode = modeNames.find((name) => name === query.get("mode")?.toLowerCase()) ?? scene.mode;
  if (mode && mode !== "orbit") {
    walker.move({ do: "mode", name: "fps", gaze: 1 });
  }
  const visit = new Visit(site, language, manifest, walker, renderer, scene);
  const frames = new Frames(visit);
  const address = new Address(visit);
  const actions: MenuActions = {
    modes: ["orbit", "fps"],
    switchMode: (name: ModeName) => visit.attempt(() => headset.switchMode(name)),
    copyLink: () =>
      visit.attempt(async () => {
        address.write();
        page.sheet.close();
        await navigator.clipboard.writeText(address.toCopy());
      }),
  };
  const page = new Page(visit, renderer.domElement, actions);
  const screen = new Screen(visit, frames, renderer, page);
  const headset = new Headset(visit, frames, renderer, page, screen);
  const session = { visit, frames, page, screen, headset, address };

  await showFirstPicture(session);
  addEventListener("hashchange", () => void address.follow());
  await offerHeadset(session, actions, mode === "vr");
  return session;
}

/** Makes `window.vitrine`, and says on the opening page why the visit could not begin. */
export function offer(session: Promise<Session>): void {
  window.vitrine = openConsole(session);
  window.vitrine.ready.catch((error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    document.getElementById("failure")?.append(message);
  });
}
