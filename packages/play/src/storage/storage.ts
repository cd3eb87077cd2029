/** Named texts that outlast a visit. Several sessions may share them, as tabs do. */
export interface Storage {
  read(name: string): string | undefined;
  /** Replaces a text whole, or removes it. Returns false if the change will not last. */
  write(name: string, text: string | undefined): boolean;
  names(): string[];
  /** Tries again to make lasting the changes that were not. */
  flush?(): void;
}
