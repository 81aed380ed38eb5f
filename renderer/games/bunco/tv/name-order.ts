import type { GuestRow } from '../../../../rules/bunco/views.ts';
import { locale } from '../../../shared/preferences.ts';

export function inNameOrder(guests: readonly GuestRow[]): GuestRow[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  return [...guests].sort((one, other) => compare(one.name, other.name));
}
