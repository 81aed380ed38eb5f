import type { GuestList, GuestListReading } from '../../../rules/guest-list.ts';

export function listOf(reading: GuestListReading): GuestList {
  if ('refusal' in reading) throw new Error(reading.refusal.message.en);
  return reading;
}

/** The chosen names, or the refusal's reason. */
export function outcome(reading: GuestListReading) {
  if ('refusal' in reading) return reading.refusal.reason;
  return reading.columns[reading.chosen]?.guests.map((guest) => guest.name);
}
