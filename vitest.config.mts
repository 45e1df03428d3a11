import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

/** A folder of test/ that has a script `test:<folder>` is a suite of its own. */
const separate = Object.keys(manifest.scripts).flatMap((script) => /^test:(.+)/.exec(script)?.[1] ?? []);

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
          exclude: ['**/node_modules/**', ...separate.map((name) => `test/${name}/**`)],
        },
      },
      ...separate.map((name) => ({
        extends: true as const,
        // The package tests all build into dist/.
        test: { name, include: [`test/${name}/**/*.test.ts`], fileParallelism: name !== 'packages' },
      })),
    ],
  },
});
