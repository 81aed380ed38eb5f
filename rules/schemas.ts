import { z } from 'zod';
import { faces } from './dice.ts';
import { maxNameLength } from './guests.ts';

export const faceSchema = z.literal(faces);
export const guestIdSchema = z.int().positive();
export const tableNumberSchema = z.int().positive();

export const nameSchema = z
  .string()
  .trim()
  .min(1)
  // Counted in characters: an emoji is one, though it takes two UTF-16 units.
  .refine((name) => [...name].length <= maxNameLength, `A name has at most ${maxNameLength} characters`);

export const titleSchema = z.string().trim().max(80);
