import type { DevicesRequest } from '../../rules/devices/schemas.ts';
import type { DevicesView } from '../../rules/devices/view.ts';
import { ask } from '../shared/outbox.ts';
import { useTopic } from '../shared/topics.ts';

export function useDevices(): DevicesView | undefined {
  return useTopic('devices');
}

export function askDevices(request: DevicesRequest): void {
  void ask('devices', request);
}
