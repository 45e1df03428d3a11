import { required, Schema } from '../manifests/schema';
import { formatPath, validate } from '../manifests/validate';
import { InputError } from '../proxy/input-error';

/** Checks an argument of the API as strictly as a scenario file, since a mistyped key must not pass a test. */
export function checked<T>(name: string, schema: Schema<T>, argument: unknown): T {
  const { value, problems } = validate(required(schema), argument, { path: [name], strictNulls: true });
  if (problems.length === 0) return value;
  throw new InputError(problems.map(({ path, message }) => `${formatPath(path)} ${message}`).join('\n'));
}
