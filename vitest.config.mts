import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Suites that need more than a clone, each run by the task `test:<name>`. */
const SEPARATE_SUITES = ['shared', 'api-server', 'packages'];

export default defineConfig({
  resolve: {
    alias: { 'cdk8s-gateway': fileURLToPath(new URL('src/index.ts', import.meta.url)) },
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
          exclude: ['**/node_modules/**', ...SEPARATE_SUITES.map((name) => `test/${name}/**`)],
        },
      },
      ...SEPARATE_SUITES.map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
  },
});
