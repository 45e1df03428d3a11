import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { isClassType, Type } from '@jsii/spec';
import { compiledAssembly } from './assembly';
import { page } from './markdown';
import { TypeReference } from './type-reference';

const ROOT_PAGE = 'API.md';

/** The sections of `API.md`, by the folder that declares a type. */
const SECTIONS = {
  Constructs: 'src/constructs/',
  'Alibaba APIG': 'src/gateways/apig/',
  'Apache APISIX': 'src/gateways/apisix/',
  'Google Apigee': 'src/gateways/apigee/',
  Simulation: 'src/simulator/',
  'Checks and comparisons': 'src/analysis/',
};

const NOTE = '<!-- Generated from the doc comments by `npx projen docgen`. -->';
const LEGEND = 'A prop in **bold** is required. A member that starts with a dot belongs to an instance.';

const { types = {} } = compiledAssembly();
const allTypes = Object.values(types);

/** The L1s would be most of `API.md`, so each submodule has a page of its own. */
function pageOf({ namespace }: Pick<Type, 'namespace'>): string {
  return namespace ? `docs/reference/${namespace}.md` : ROOT_PAGE;
}

function referenceOn(file: string): TypeReference {
  const pathTo = (type: Type) => (pageOf(type) === file ? '' : posix.relative(posix.dirname(file), pageOf(type)));
  return new TypeReference(types, (type) => `${pathTo(type)}#${type.name.toLowerCase()}`);
}

function classLinks(reference: TypeReference, members: readonly Type[]): string {
  const links = members.filter(isClassType).map((type) => reference.link(type));
  return links.join(', ');
}

function sectionOf(type: Type): string {
  const section = Object.entries(SECTIONS).find(([, folder]) => type.locationInModule?.filename.startsWith(folder));
  if (!section) throw new Error(`${type.name} is in no section of ${ROOT_PAGE}: add its folder to ${__filename}.`);
  return section[0];
}

function rootPage(submodules: readonly string[]): string {
  const reference = referenceOn(ROOT_PAGE);
  const own = allTypes.filter(({ namespace }) => !namespace);
  const sections = Object.keys(SECTIONS).map((title) => ({
    title,
    members: own.filter((type) => sectionOf(type) === title),
  }));
  const submoduleLinks = submodules.map((namespace) => `[${namespace}](${pageOf({ namespace })})`);
  return page([
    '# API reference',
    NOTE,
    [
      ...sections.map(({ title, members }) => `- **${title}:** ${classLinks(reference, members)}`),
      `- **The vendors' own kinds (L1),** in submodules: ${submoduleLinks.join(', ')}`,
    ].join('\n'),
    `${LEGEND}\n[Languages](docs/languages.md#names) says how these names are spelt in Python, Java and Go.`,
    ...sections.flatMap(({ title, members }) => [
      `## ${title}`,
      ...members.flatMap((type) => reference.paragraphsOf(type)),
    ]),
  ]);
}

function submodulePage(namespace: string): string {
  const reference = referenceOn(pageOf({ namespace }));
  const members = allTypes.filter((type) => type.namespace === namespace);
  const kinds = members.filter((type) => isClassType(type) && type.base);
  return page([
    `# The \`${namespace}\` submodule`,
    NOTE,
    `**Kinds:** ${classLinks(reference, kinds)}`,
    LEGEND,
    '## Types',
    ...members.flatMap((type) => reference.paragraphsOf(type)),
  ]);
}

const submodules = [...new Set(allTypes.flatMap(({ namespace }) => namespace ?? []))];
writeFileSync(ROOT_PAGE, rootPage(submodules));
for (const namespace of submodules) writeFileSync(pageOf({ namespace }), submodulePage(namespace));
