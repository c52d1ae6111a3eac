/** Hands the core an event. True if it took a key for itself. */
type Send = (event: Protocol.Event) => boolean;

/** Each request's answer. */
interface Answers {
  later: null;
  read: Protocol.Texts;
  add: Protocol.Added;
  scan: Protocol.Scanned;
  feed: Protocol.Batch;
  "feed-file": Protocol.Batch;
  erase: null;
  "read-file": Protocol.FileRead;
  share: Protocol.Shared;
  search: Protocol.Searched;
}

/** Carries out a request. It may return a function that ends it early. */
type Answerer<Type extends Protocol.Request["type"]> = (
  request: Protocol.Request & { type: Type },
  answer: (value: Answers[Type]) => void,
) => unknown;

/** The methods of `Core` in bridge.py, and two of the runtime's. */
interface Core {
  update(message: string): string;
  redraw(): string;
  attributes(): string;
  addCatalogue(language: string, catalogue: string): void;
  addFeatures(image: Uint8Array): void;
  collect(): void;
}

// The runtime's package has no types of its own.
interface MicroPython {
  pyimport(name: string): any;
  _module: { _malloc(size: number): number; HEAPU8: Uint8Array };
}

declare module "micropython" {
  export function loadMicroPython(options: { url: string; romfs: Uint8Array }): Promise<MicroPython>;
}

type List = Pick<unknown[], "length" | "slice">;
