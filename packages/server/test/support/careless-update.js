import * as updated from "./updated-games.js";

/** The same update, without its migration. */
export const vault = { ...updated.vault, migrations: {} };
