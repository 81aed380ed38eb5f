import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous limits: they only catch a hang, and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    include: ['tests/**/*.test.ts'],
  },
});
