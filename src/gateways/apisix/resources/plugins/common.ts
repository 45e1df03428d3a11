import {
  anything, boolean, either, Fields, integer, list, map, number, object, Schema, string, withDefault, withRule,
} from '../../../../manifests/schema';
import { isAddressOrRange } from '../../../../proxy/cidr';

const LARGEST_BODY = 64 * 1024 * 1024;

/** Such as `[['arg_v', '==', '2']]`. The reader parses it. */
export function expressionList(description: string) {
  return list(anything(), `${description} An expression list, such as [["arg_v", "==", "2"]].`);
}

export const PLUGIN_META = object({
  disable: boolean('Switches the plugin off, also where a plugin config or a route would supply it.'),
  error_response: either([string(), map(anything())], 'The body to send when the plugin answers 400 or more.'),
  priority: integer("Replaces the plugin's priority. A higher one runs earlier, within the same phase."),
  filter: expressionList('The plugin runs only when this holds.'),
  pre_function: string('Lua that runs before each of its phases.'),
}, { title: 'PluginMeta', description: 'What every plugin can be told.' });

export function pluginConfig<F extends Fields>(description: string, fields: F) {
  return object({ ...fields, _meta: PLUGIN_META }, description);
}

export function flag(defaultValue: boolean, description: string) {
  return withDefault(boolean(description), defaultValue);
}

export function text(description: string, maxLength?: number) {
  return string({ description, minLength: 1, maxLength });
}

export function atLeast(minimum: number, description: string) {
  return integer({ description, minimum });
}

export function httpStatus(description: string, minimum = 200, maximum = 599) {
  return integer({ description, minimum, maximum });
}

export function someOf<T>(items: Schema<T>, description: string) {
  return list(items, { description, minItems: 1 });
}

export function distinct<T>(items: Schema<T>, description: string) {
  return list(items, { description, minItems: 1, uniqueItems: true });
}

export function bodyLimit(description: string) {
  return withDefault(atLeast(1, description), LARGEST_BODY);
}

export const HEADER_VALUE = either([string(), number()]);
export const HEADER_NAME = string({ pattern: /^[^:]+$/ });
export const HOST_PATTERN = string({ pattern: /^(?:\*|\*?[\w.:[\]-]+)$/ });

export function headerMap<T>(values: Schema<T>, description: string) {
  return map(values, { description, minItems: 1 });
}

export function addressList(description: string) {
  return someOf(withRule(string(), 'must be an IP address or a CIDR range', isAddressOrRange), description);
}

export function withExactlyOne<T extends object>(schema: Schema<T>, ...fields: (keyof T & string)[]): Schema<T> {
  const holds = (value: T) => fields.filter((field) => value[field] !== undefined).length === 1;
  return withRule(schema, `must have exactly one of ${fields.join(', ')}`, holds);
}

export function withAtLeastOne<T extends object>(schema: Schema<T>, ...fields: (keyof T & string)[]): Schema<T> {
  const holds = (value: T) => fields.some((field) => value[field] !== undefined);
  return withRule(schema, `must have at least one of ${fields.join(', ')}`, holds);
}

/** As NGINX decodes it: padding is optional, and ends the text. */
export function isBase64(encoded: string): boolean {
  const [digits] = encoded.split('=', 1);
  return /^[A-Za-z\d+/]*$/.test(digits) && digits.length % 4 !== 1;
}

/** Rules that span fields, by the message for a value that breaks them. */
export type Rules<T> = Readonly<Record<string, (value: T) => boolean>>;

export function withRules<T>(schema: Schema<T>, rules: Rules<NoInfer<T>>): Schema<T> {
  return Object.entries(rules).reduce((ruled, [message, holds]) => withRule(ruled, message, holds), schema);
}
