import game from "@cosmic/asteroids";
import { openCabinet } from "../cabinet.ts";

openCabinet(game, { isOnline: true, isHosted: true });
