import game from "@cosmic/warrior";
import { openCabinet } from "../cabinet.ts";

openCabinet(game, { isOnline: true });
