/** Events and effects are JSON objects. The Python core defines their fields. */
type CoreEvent = { type: string } & Record<string, unknown>;
type Effect = { type: string } & Record<string, any>;
type Send = (event: CoreEvent) => boolean;

/** The methods of `Core` in bridge.py. */
interface Core {
  update(event: string): string;
  redraw(): string;
  attributes(): string;
  warmUp(): boolean;
  tidy(): void;
}

/** The core's sources by path, each after those that it imports, and the compiled catalogues. */
interface Bundle {
  sources: Record<string, string>;
  languages: unknown;
}

// The runtime's package has no types of its own.
interface MicroPython {
  runPython(code: string): unknown;
  pyimport(name: string): any;
  globals: { get(name: string): any };
}

declare module "micropython" {
  export function loadMicroPython(): Promise<MicroPython>;
}
