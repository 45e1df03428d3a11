import { mermaidOf } from '../analysis/routes/mermaid';
import { rowsOf } from '../analysis/routes/rows';
import { tableOf } from '../analysis/routes/table';
import { InputError } from '../proxy/input-error';
import { errorNotes } from '../simulator/manifest-notes';
import { Session } from '../simulator/session';
import { Command, EXIT, loadArguments, parseCommand } from './command';
import { WORLD_FLAGS, WORLD_HELP, worldOf } from './world-flags';

export const routes: Command = {
  name: 'routes',
  summary: 'list what is served, as a table or a picture',
  help: `List what is served: host, match, protections and backends. A host's rows are in the order they are tried.

Usage: cdk8s-gateway routes [OPTIONS] PATH...

A PATH is a file, a folder, a glob, or - for standard input.

${WORLD_HELP}
  --wide                  add the object, file and line of each row
  --mermaid               print a Mermaid flowchart
  --json                  print the rows as JSON

Examples:
  cdk8s-gateway routes dist/
  helm template shop | cdk8s-gateway routes --mermaid - > routes.mmd`,

  run(args, terminal) {
    const { values, positionals } = parseCommand(args, {
      ...WORLD_FLAGS,
      wide: { type: 'boolean', default: false },
      mermaid: { type: 'boolean' },
      json: { type: 'boolean' },
    });
    if (values.json && values.mermaid) throw new InputError('give --json or --mermaid, not both.');
    const session = new Session(loadArguments(positionals, terminal).allDocuments(), worldOf(values));
    const rows = rowsOf(session.proxies, session.mask());
    const notes = errorNotes(session.compilation);
    if (rows.length === 0) throw new InputError(['no routes were found in the manifests.', ...notes].join('\n'));

    if (values.json) terminal.printJson({ routes: rows });
    else if (values.mermaid) terminal.print(mermaidOf(rows));
    else terminal.print(tableOf(rows, values.wide, (text) => terminal.paint('bold', text)));
    if (notes.length > 0) terminal.complain(`\n${notes.join('\n')}`);
    return EXIT.fine;
  },
};
