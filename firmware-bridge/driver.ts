import type { SerialPort } from 'serialport';
import { DriverError } from './problems.ts';

export type Driver = typeof SerialPort.binding;

let loading: Promise<Driver> | undefined;

/** serialport is native code, loaded on first use so that a failure costs only the devices. */
export function loadDriver(): Promise<Driver> {
  loading ??= import('serialport').then(
    (library) => library.SerialPort.binding,
    (cause: unknown) => {
      throw new DriverError('serialport did not load', { cause });
    },
  );
  return loading;
}
