import game from "@cosmic/moon-caves";
import { openCabinet } from "../cabinet.ts";

openCabinet(game);
