import { mkdirSync, writeFileSync } from 'node:fs';
import { Documentation, Language } from 'jsii-docgen';

const SUBMODULE_FOLDER = 'docs/reference';

/** The L1s would be most of `API.md`, so each submodule gets a page of its own. */
async function main(): Promise<void> {
  const documentation = await Documentation.forProject(process.cwd());
  const options = { language: Language.TYPESCRIPT, readme: false, allSubmodules: false };
  const links: string[] = [];
  mkdirSync(SUBMODULE_FOLDER, { recursive: true });
  for (const { name, fqn } of await documentation.listSubmodules()) {
    const header = { title: `The \`${name}\` submodule`, id: fqn };
    const page = await documentation.toMarkdown({ ...options, submodule: fqn, header });
    writeFileSync(`${SUBMODULE_FOLDER}/${name}.md`, page.render());
    links.push(`[\`${name}\`](${SUBMODULE_FOLDER}/${name}.md)`);
  }
  const root = (await documentation.toMarkdown(options)).render();
  writeFileSync('API.md', root.replace('\n', `\n\nEach vendor's own kinds are in a submodule: ${links.join(', ')}.\n`));
}

void main();
