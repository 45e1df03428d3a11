import { yaml } from './js-yaml';
import { lazy } from '../../proxy/lazy';

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const PREFIXED_INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+)$/i;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;

/** kubectl reads YAML 1.1, where `on` and `n` are booleans. */
function readBoolean(text: string): boolean | undefined {
  if (TRUE.test(text)) return true;
  return FALSE.test(text) ? false : undefined;
}

/** kubectl takes `010` as octal and ignores `_`, but leaves `1:30` and dates as text. */
function readNumber(text: string): number | undefined {
  const digits = text.replaceAll('_', '');
  const [, sign, magnitude] = PREFIXED_INTEGER.exec(digits) ?? [];
  if (magnitude) return Number(magnitude.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1 : 1);
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

export function readScalar(text: string): boolean | number | undefined {
  return readBoolean(text) ?? readNumber(text);
}

/** Leaves every scalar but null as the text that was typed. */
export const scalarsAsTyped = lazy(() => yaml().FAILSAFE_SCHEMA.withTags(yaml().nullYaml11Tag, yaml().mergeTag));

export const scalarsAsKubectl = lazy(() => {
  const { defineScalarTag, NOT_RESOLVED } = yaml();
  const tag = (name: string, firstCharacters: string, read: (text: string) => unknown) =>
    defineScalarTag(`tag:yaml.org,2002:${name}`, {
      implicit: firstCharacters !== '',
      implicitFirstChars: [...firstCharacters],
      resolve: (text) => read(text) ?? NOT_RESOLVED,
      identify: () => false,
    });
  return scalarsAsTyped().withTags(
    tag('bool', 'yYnNtTfFoO', readBoolean),
    tag('float', '0123456789+-.', readNumber),
    tag('int', '', readNumber),
    tag('timestamp', '', (text) => text),
    tag('binary', '', (text) => Buffer.from(text, 'base64').toString()),
  );
});
