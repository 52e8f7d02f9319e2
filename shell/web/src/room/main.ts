// The page that `vitrine --host` serves.
import type { Session } from "../console/session";
import { offer, open } from "../opening";
import { download } from "../world/download";
import { runRoom } from "./command";
import { RoomPanel } from "./panel/panel";
import { answeringTarget } from "./polling";
import { Room } from "./room";

async function join([session, visitorsLink]: [Session, string]): Promise<Session> {
  const { visit } = session;
  session.address.home = visitorsLink;
  const room = new Room(session);
  const panel = new RoomPanel(visit, session.page, room, visitorsLink);
  session.room = (words) => runRoom(session, room, panel.sheet, words);
  visit.diversions.push((_, target) => answeringTarget(visit, room, target));
  panel.refresh();
  await room.until(({ connected }) => connected);
  return session;
}

const link = download("link.txt", async (bytes) => (await bytes.text()).trim());
offer(Promise.all([open(), link]).then(join));
