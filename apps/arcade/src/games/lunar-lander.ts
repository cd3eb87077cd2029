import game from "@cosmic/lunar-lander";
import { openCabinet } from "../cabinet.ts";

openCabinet(game);
