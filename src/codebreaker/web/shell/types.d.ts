/** Events and effects are JSON objects. The Python core defines their fields. */
type CoreEvent = { type: string } & Record<string, unknown>;
type Effect = { type: string } & Record<string, any>;
type Send = (event: CoreEvent) => boolean;

interface Core {
  update(event: string): string;
  view(): string;
  attributes(): string;
}

// The runtime's package has no types of its own.
declare module "micropython" {
  export function loadMicroPython(): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: unknown): void };
    runPython(code: string): unknown;
    globals: { get(name: string): (catalogues: string) => Core };
  }>;
}
