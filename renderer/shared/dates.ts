import { locale } from './preferences.ts';

export function formatDay(at: number): string {
  return new Date(at).toLocaleDateString(locale.value, { dateStyle: 'medium' });
}

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}
