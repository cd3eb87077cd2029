/** Named texts that outlast a visit. Several sessions may share them, as tabs do. */
export interface Storage {
  read(name: string): string | undefined;
  /** Replaces a text whole, or removes it. Returns false if the change will not last. */
  write(name: string, text: string | undefined): boolean;
  names(): string[];
  /** Tries again to make lasting the changes that were not. */
  flush?(): void;
}

/** Time and chance, which a test supplies for itself. */
export interface Clock {
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds since some moment. It never goes back. */
  elapsed(): number;
  /** A whole number below 2³². */
  newSeed(): number;
  /** A word that no other game has had. */
  newId(): string;
}

/** A file that the player has chosen. */
export interface PickedFile {
  readonly name: string;
  /** Rejects if it is larger than `maxBytes`, or cannot be read. */
  read(maxBytes: number): Promise<string>;
}

/** What only a host can do for a menu. */
export interface Requests {
  download(fileName: string, text: string): void | Promise<void>;
  /** Gives `undefined` if the player cancels. */
  pickFile(): Promise<PickedFile | undefined>;
  /** Where this is missing, no menu offers to quit. */
  readonly quit?: (() => void) | undefined;
}
