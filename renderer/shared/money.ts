import { computed } from '@preact/signals';
import { locale, preferences } from './preferences.ts';

const currencyByRegion: Readonly<Record<string, string>> = {
  US: 'USD',
  BR: 'BRL',
  CA: 'CAD',
  GB: 'GBP',
  AU: 'AUD',
  NZ: 'NZD',
  ZA: 'ZAR',
  IN: 'INR',
  IE: 'EUR',
  PT: 'EUR',
};

export const currencies: readonly string[] = [...new Set(Object.values(currencyByRegion))];

export const currency = computed(
  (): string => preferences.value?.currency ?? currencyByRegion[locale.value.slice(3).toUpperCase()] ?? 'USD',
);

export function formatMoney(cents: number): string {
  const digits = cents % 100 === 0 ? 0 : 2;
  return new Intl.NumberFormat(locale.value, {
    style: 'currency',
    currency: currency.value,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(cents / 100);
}

export function formatNumber(value: number, mostDecimals = 0): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits: mostDecimals });
}

/** A figure with a real minus sign, and just so many decimals. */
export function figure(value: number, decimals = 0): string {
  return value
    .toLocaleString(locale.value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
    .replace('-', '−');
}
