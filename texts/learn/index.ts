import type { Translated } from '#rules/core/language.ts';
import { en } from './en.ts';
import { ptBR } from './pt-BR.ts';

export const learnTexts: Translated<typeof en> = { en, 'pt-BR': ptBR };
