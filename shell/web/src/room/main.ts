// The page that `vitrine --host` serves.
import { offer, open } from "../opening";

offer(open());
