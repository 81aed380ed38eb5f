import { computed } from '@preact/signals';
import { pass } from '../shared/connection.ts';

/** Only the laptop's own pages may change anything; a TV on the Wi-Fi just watches. */
export const onLaptop = computed((): boolean => pass.value?.kind === 'laptop');
