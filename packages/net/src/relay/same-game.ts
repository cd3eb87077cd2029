import type { RoomTerms } from "../protocol/fields.ts";
import { OnlineError } from "../protocol/online-error.ts";

/** @throws {@link OnlineError} if a peer's copy of the game would desync from the room's. */
export function checkSameGame(room: RoomTerms, peer: RoomTerms): void {
  const refuse = (words: string): never => {
    throw new OnlineError("other-game", `This room is playing ${words}`);
  };
  const cure = "Reload both pages, and make a new room.";
  if (room.game !== peer.game) refuse(`another game: ${room.game}, not ${peer.game}.`);
  if (room.version !== peer.version) {
    refuse(`version ${room.version} of ${room.game}, and this is version ${peer.version}. ${cure}`);
  }
  if (room.controls !== peer.controls) {
    refuse(`a version of ${room.game} with other controls. ${cure}`);
  }
  if (room.resources !== peer.resources) {
    refuse(`a version of ${room.game} with other maps or tables. ${cure}`);
  }
}
