import game from "@cosmic/crater-rally";
import { openCabinet } from "../cabinet.ts";
import "./crater-rally.css";

openCabinet(game, { isHosted: true });
