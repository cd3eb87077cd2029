import game from "@cosmic/bellwether";
import { openCabinet } from "../cabinet.ts";
import "./bellwether.css";

openCabinet(game);
