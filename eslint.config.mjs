import stylistic from '@stylistic/eslint-plugin';
import typescript from '@typescript-eslint/eslint-plugin';
import imports from 'eslint-plugin-import';

const VENDORS = ['apig', 'apisix', 'apigee', 'gateway-api'];

const inEveryVendor = (...paths) =>
  VENDORS.flatMap((vendor) => paths.map((path) => `src/gateways/${vendor}/${path}`));

/** Code under `target` may not import code under `from`. */
const LAYERS = [
  {
    target: 'src/proxy',
    from: 'src',
    except: ['./proxy'],
    message: 'The proxy core imports nothing else of ours.',
  },
  {
    target: inEveryVendor('read', 'resources'),
    from: [...inEveryVendor('emit', 'gateway.ts'), 'src/constructs'],
    message: 'A reader sees only manifests, so that it can catch a mistake of an emitter.',
  },
  {
    target: inEveryVendor('emit', 'resources'),
    from: inEveryVendor('read'),
    message: 'An emitter and a reader share only resources/.',
  },
  {
    target: 'src/constructs',
    from: 'src/gateways',
    message: 'Constructs state intent, and know no vendor.',
  },
];

// No rule here needs type information, which keeps a run to a few seconds.
export default [
  { ignores: ['lib/', 'dist/', 'coverage/', 'examples/*/dist/', '**/*.generated.ts'] },
  ...typescript.configs['flat/recommended'],
  stylistic.configs.customize({ semi: true, braceStyle: '1tbs', arrowParens: true, quoteProps: 'as-needed' }),
  {
    plugins: { import: imports },
    settings: { 'import/resolver': { node: { extensions: ['.ts', '.js'] } } },
    rules: {
      '@stylistic/max-len': ['error', { code: 120, ignoreUrls: true }],
      '@stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      '@stylistic/operator-linebreak': [
        'error',
        'after',
        { overrides: { '?': 'before', ':': 'before', '|': 'before' } },
      ],
      '@stylistic/generator-star-spacing': ['error', { before: false, after: true, method: 'before' }],
      '@stylistic/yield-star-spacing': ['error', 'after'],
      '@stylistic/indent-binary-ops': 'off',
      // jsii needs a name for every struct, even one that adds no field.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      // Third-party libraries are required on first use; our own modules are imported.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^[^.]', '\\.json$'] }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      eqeqeq: ['error', 'smart'],
      'import/no-duplicates': 'error',
      'import/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: LAYERS }],
    },
  },
  {
    files: ['src/**'],
    rules: { 'import/no-extraneous-dependencies': ['error', { devDependencies: false }] },
  },
  {
    files: ['test/**', 'projenrc/**'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
];
