// A site on a static host. That of a shared visit starts at room/main.ts.
import { offer, open } from "./opening";

offer(open());
