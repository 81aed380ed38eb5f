import type { ZodType } from 'zod';
import type { Answer } from '../rules/wire.ts';

export type Listener<Detail = void> = (detail: Detail) => void;

export class Changes<Detail = void> {
  private readonly listeners = new Set<Listener<Detail>>();

  /** Returns a function that stops listening. */
  listen(listener: Listener<Detail>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tell(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}

/** One screen's connection, for as long as it lasts. */
export interface Caller {
  readonly gone: Changes;
}

/** A part of the host that screens watch and send requests to, by its name. */
export interface Service<Request = unknown, View = unknown> {
  readonly requestSchema: ZodType<Request>;
  readonly changes: Changes;
  view(): View;
  /** The part that one table's screens may watch, as `NAME/N`. */
  tableView?(table: number): unknown;
  handle(request: Request, caller: Caller): Answer | Promise<Answer>;
  close?(): void | Promise<void>;
}
