import { Loader, loadObjects, loadPaths } from '../manifests/files/load';
import { anything, list, required, Schema, string } from '../manifests/schema';
import { formatPath, validate } from '../manifests/validate';
import { InputError } from '../proxy/input-error';

/** Checks an argument of the API as strictly as a scenario file, since a mistyped key must not pass a test. */
export function checked<T>(name: string, schema: Schema<T>, argument: unknown): T {
  const { value, problems } = validate(required(schema), argument, { path: [name], strictNulls: true });
  if (problems.length === 0) return value;
  throw new InputError(problems.map(({ path, message }) => `${formatPath(path)} ${message}`).join('\n'));
}

export function loadPathsArgument(paths: unknown): Loader {
  return loadPaths(checked('paths', list(string()), paths));
}

export function loadManifestsArgument(manifests: unknown): Loader {
  return loadObjects(checked('manifests', list(anything()), manifests));
}
