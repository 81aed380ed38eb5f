export interface WireListener {
  /** The bytes are only valid during the call. */
  data(bytes: Uint8Array): void;
  /** The other end has gone. Not called after `close`. */
  gone(): void;
}

/** One stretch of connection to a device: a serial port, or the simulated device. It is never reopened. */
export interface Wire {
  /** Never waits or queues: what cannot be sent now is dropped. */
  write(text: string): void;
  close(): Promise<void>;
}

/** The listener hears nothing until the promise has resolved. */
export type OpenWire = (path: string, listener: WireListener) => Promise<Wire>;
