import type { ErrorObject, Options, SchemaObject, ValidateFunction } from 'ajv';
import { Doubts, withinDeadline } from './deadline';
import { lazy } from './lazy';
import { Pcre } from './pcre';

export type SchemaFault = ErrorObject;

export interface JsonSchemaOptions extends Pick<
  Options,
  'allErrors' | 'coerceTypes' | 'useDefaults' | 'multipleOfPrecision'
> {
  /** The dialect of `pattern`. */
  readonly patterns: 'pcre' | 'java';
  /** Whether `format` is checked. */
  readonly formats?: boolean;
}

/** The faults of a value; none if it is valid. It may fill in defaults or convert types, in place. */
export type SchemaCheck = (value: unknown, doubts: Doubts) => readonly SchemaFault[];

/** Compiles users' JSON Schemas (draft 7). No pattern or chain of references can hang a check, and none is fetched. */
export class JsonSchemas {
  private doubts: Doubts | undefined = undefined;
  private readonly ajv = lazy(() => {
    const { patterns, formats = false, ...options } = this.options;
    const regExp = (source: string) => {
      const pattern = new Pcre(source, patterns);
      // ajv shares patterns between schemas by their text.
      return { test: (text: string) => pattern.test(text, this.doubts), toString: () => source };
    };
    const ajv = new (require('ajv') as typeof import('ajv')).Ajv({
      ...options,
      strict: false,
      logger: false,
      verbose: true,
      meta: false,
      validateSchema: false,
      addUsedSchema: false,
      inlineRefs: false,
      ownProperties: true,
      validateFormats: formats,
      code: { regExp: Object.assign(regExp, { code: 'Pcre' }) },
    });
    if (formats) (require('ajv-formats') as typeof import('ajv-formats')).default(ajv);
    return ajv;
  });

  constructor(private readonly options: JsonSchemaOptions) {}

  /** The check, or why the schema cannot be compiled. */
  public compile(schema: object): SchemaCheck | string {
    let validate: ValidateFunction;
    try {
      validate = this.ajv().compile({ ...schema, $async: undefined } as SchemaObject);
    } catch (error) {
      return (error as Error).message;
    }
    // Only these two can cost more than the sizes of the schema and the value.
    const mayBeSlow = /"(\$ref|uniqueItems)"/.test(JSON.stringify(schema));
    return (value, doubts) => {
      this.doubts = doubts;
      const outcome = mayBeSlow ? withinDeadline(() => validate(value)) : { value: validate(value) };
      this.doubts = undefined;
      if (!outcome) doubts.cannotModel('a JSON Schema whose references or uniqueItems take too long to check');
      return outcome?.value === false ? validate.errors! : [];
    };
  }
}
