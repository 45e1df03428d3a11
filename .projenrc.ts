import { cdk, cdk8s, javascript } from 'projen';

const REPOSITORY = 'github.com/cdk8s-gateway/cdk8s-gateway';
const AUTHORS = 'The cdk8s-gateway authors';

/** The folders of test/ that `npm test` leaves out, as they are slow or need more than a clone. */
const SEPARATE_SUITES = {
  'api-server': 'Dry-run manifests on etcd and kube-apiserver from PATH, with the CRDs under $CRD_FOLDER',
  docs: 'Run every TypeScript sample in the manual, and follow its links',
  packages: 'Build the npm, Python, Java and Go packages, install each, and run its example',
  shared: 'Test against the real CRDs and manifests in ../shared',
};

const project = new cdk8s.ConstructLibraryCdk8s({
  name: 'cdk8s-gateway',
  description: 'API gateway constructs for cdk8s, with a simulator that tests their manifests without a cluster',
  keywords: ['cdk8s', 'kubernetes', 'api-gateway', 'gateway-api', 'apig', 'apisix', 'apigee', 'canary', 'testing'],
  author: AUTHORS,
  authorAddress: `https://${REPOSITORY}`,
  authorOrganization: true,
  copyrightOwner: AUTHORS,
  license: 'Apache-2.0',
  stability: 'experimental',
  repositoryUrl: `https://${REPOSITORY}.git`,
  defaultReleaseBranch: 'main',
  bin: { 'cdk8s-gateway': 'lib/cli/main.js' },

  // Tools are held at their last versions that run on Node 20.
  projenrcTs: true,
  projenVersion: '0.104.9',
  packageManager: javascript.NodePackageManager.NPM,
  minNodeVersion: '20.19.0',
  jsiiVersion: '5.9.63',
  typescriptVersion: '5.9.3',
  bumpPackage: 'commit-and-tag-version@^12',

  // The floors are about those of cdk8s-plus-28 itself. test:packages installs them; all else runs on the devDeps.
  cdk8sVersion: '2.68.12',
  constructsVersion: '10.3.0',
  peerDeps: ['cdk8s-plus-28@^2.5.6'],
  peerDependencyOptions: { pinnedDevDependency: false },
  bundledDeps: [
    '@eslint-community/regexpp@4.12.4',
    '@jitl/quickjs-wasmfile-release-sync@0.32.0',
    'ajv@8.21.0',
    'ajv-formats@3.0.1',
    'apache-md5@1.1.8',
    'bcryptjs@3.0.3',
    'fastest-levenshtein@1.0.16',
    'ipaddr.js@2.5.0',
    'js-yaml@5.6.2',
    'quickjs-emscripten-core@0.32.0',
    're2js@2.12.0',
    'tinyglobby@0.2.17',
  ],
  devDeps: [
    '@jsii/spec@1.143.0',
    '@stylistic/eslint-plugin@^2',
    '@types/node@^20',
    '@typescript-eslint/eslint-plugin@^8',
    '@typescript-eslint/parser@^8',
    'cdk8s-cli@2.207.60',
    'esbuild@0.28.2',
    'eslint@9.39.5',
    'eslint-plugin-import@^2',
    'fast-check@4.11.1',
    'ts-node@10.9.2',
    'vitest@4.1.12',
  ],

  publishToPypi: { distName: 'cdk8s-gateway', module: 'cdk8s_gateway' },
  publishToMaven: {
    javaPackage: 'io.github.cdk8sgateway',
    mavenGroupId: 'io.github.cdk8s-gateway',
    mavenArtifactId: 'cdk8s-gateway',
  },
  publishToGo: { moduleName: `${REPOSITORY}-go` },
  publishToNuget: { dotNetNamespace: 'Cdk8sGateway', packageId: 'Cdk8sGateway' },

  // ESLint and vitest read their own configuration files.
  eslint: false,
  jest: false,
  docgen: false,
  sampleCode: false,
  tsconfig: {
    compilerOptions: { lib: ['es2023'], inlineSourceMap: false, inlineSources: false },
  },
  validateTsconfig: cdk.ValidateTsconfig.MINIMAL,
  tsconfigDevFile: 'tsconfig.dev.json',
  tsconfigDev: {
    compilerOptions: { paths: { 'cdk8s-gateway': ['./src/index.ts'] } },
    exclude: ['lib', 'dist', 'test'],
  },
  pullRequestTemplate: false,
  githubOptions: { mergify: false, pullRequestLint: false },
  depsUpgrade: false,
  gitignore: ['node_modules', '__pycache__/', '/examples/*/dist/', '/examples/*/target/'],
});

// projen's types lack this option.
project.tsconfig?.file.addOverride('compilerOptions.useDefineForClassFields', false);

// projen sets these itself, over whatever devDeps says. Every language needs a jsii runtime as new as jsii-pacmak.
project.addDevDeps('jsii-diff@1.143.0', 'jsii-pacmak@1.140.0', 'jsii-rosetta@5.9.72');

// The Go module requires the very versions that it was built with.
project.addDevDeps('cdk8s@2.70.106', 'cdk8s-plus-28@2.5.6', 'constructs@10.5.0');

// The examples import the package by its name, which Node allows only with an exports map.
project.package.addField('exports', {
  '.': { types: './lib/index.d.ts', default: './lib/index.js' },
  './.jsii': './.jsii',
  './package.json': './package.json',
  './schemas/*': './schemas/*',
});

for (const glob of ['*.generated.ts', '/API.md', '/docs/reference/*.md']) project.annotateGenerated(glob);
project.npmrc.addConfig('omit-lockfile-registry-resolved', 'true');
project.tasks.addEnvironment('JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION', '20');
project.tasks.addEnvironment('CDK8S_CHECK_UPGRADE', 'false');

// The L1s keep the vendors' field names, reserved or not. test/packages guards the other names, and tries the floors.
project.compileTask.reset('jsii --silence-warnings=reserved-word --silence-warnings=missing-dev-dependency');
project.compileTask.exec('ts-node --transpile-only projenrc/bundle.ts');
// lib/ is not committed, so an install from git, and `npm pack`, have to build it.
project.setScript('prepare', 'projen compile');
project.npmignore?.addPatterns('/*', '!/.jsii', '!/schemas/');
project.npmignore?.addPatterns('!/lib/', '/lib/**/*.js', '!/lib/*.js', '!/lib/cli/main.js');

// Packing needs no second compilation through the prepare script.
const PACMAK = 'jsii-pacmak --no-npmignore --pack-command "npm pack --ignore-scripts"';
project.packageTask.reset(`${PACMAK} --target js`);
for (const target of ['js', 'python', 'java', 'go', 'dotnet']) {
  project.tasks.tryFind(`package:${target}`)!.reset(`${PACMAK} --target ${target}`, { receiveArgs: true });
}
project.addTask('package:local', {
  description: 'Build the packages of a language (--target), with those of the cdk8s versions that are installed',
  exec: `${PACMAK} node_modules/cdk8s node_modules/cdk8s-plus-28 . --outdir dist`,
  receiveArgs: true,
});

// Compares the API with the last release, once there is one. For an experimental API jsii-diff only warns by default.
const compat = project.tasks.tryFind('compat')!;
compat.reset('jsii-diff npm:cdk8s-gateway --keys --error-on=all --ignore-file .compatignore');
project.postCompileTask.spawn(compat, { condition: "git ls-remote --exit-code --tags origin 'v*'" });

const generate = project.addTask('generate', {
  description: 'Write the L1 classes from the schemas, for the vendors named or for all',
  exec: 'ts-node --transpile-only projenrc/generate.ts',
  receiveArgs: true,
});
const pages = project.addTask('pages', {
  description: "Write the manual's generated pages, and the JSON Schema of scenario files",
  exec: 'ts-node --transpile-only projenrc/pages.ts',
});
const docgen = project.addTask('docgen', {
  description: 'Write API.md and docs/reference/ from the compiled assembly',
  exec: 'ts-node --transpile-only projenrc/docgen.ts',
});
project.addTask('example', {
  description: 'Synthesize examples/canary, and replay requests through the YAML that it wrote',
  steps: ['cdk8s synth', 'ts-node --transpile-only replay.ts'].map((exec) => ({ exec, cwd: 'examples/canary' })),
});
project.addTask('bench', {
  description: 'Measure the compiled package against its peers: the parts named, or all',
  exec: 'ts-node --transpile-only bench/main.ts',
  receiveArgs: true,
});
const lint = project.addTask('lint', {
  description: 'Check style and the import rules',
  exec: 'eslint --max-warnings 0 .',
});
const types = project.addTask('types', {
  description: 'Type-check the source, examples and tools',
  exec: 'tsc -p tsconfig.dev.json',
});
project.testTask.reset('vitest run --project unit', { receiveArgs: true });
for (const [suite, description] of Object.entries(SEPARATE_SUITES)) {
  project.addTask(`test:${suite}`, { description, exec: `vitest run --project ${suite}`, receiveArgs: true });
}

// The workflows run `build`, and fail if it changes a file.
project.preCompileTask.spawn(generate);
for (const task of [pages, docgen, lint, types, project.tasks.tryFind('test:docs')!]) {
  project.postCompileTask.spawn(task);
}

project.synth();
