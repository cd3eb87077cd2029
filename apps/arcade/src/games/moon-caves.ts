import game from "@cosmic/moon-caves";
import { openCabinet } from "../cabinet.ts";
import "./moon-caves.css";

openCabinet(game);
