import game from "@cosmic/ion-puzzler";
import { openCabinet } from "../cabinet.ts";

openCabinet(game);
