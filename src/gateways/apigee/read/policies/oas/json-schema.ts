import type { ErrorObject, SchemaObject, ValidateFunction } from 'ajv';
import { Doubts, withinDeadline } from '../../../../../proxy/deadline';
import { lazy } from '../../../../../proxy/lazy';
import { Pcre } from '../../../../../proxy/pcre';

export type SchemaFault = ErrorObject;

/** The faults of a value; none if it is valid. */
export type SchemaCheck = (value: unknown, doubts: Doubts) => readonly SchemaFault[];

/** Compiles users' JSON Schemas (draft 7). No pattern or chain of references can hang a check, and none is fetched. */
export class JsonSchemas {
  private doubts: Doubts | undefined = undefined;
  private readonly ajv = lazy(() => {
    const regExp = (source: string) => {
      const pattern = new Pcre(source, 'java');
      // ajv shares patterns between schemas by their text.
      return { test: (text: string) => pattern.test(text, this.doubts), toString: () => source };
    };
    const ajv = new (require('ajv') as typeof import('ajv')).Ajv({
      multipleOfPrecision: 9,
      strict: false,
      logger: false,
      verbose: true,
      meta: false,
      validateSchema: false,
      addUsedSchema: false,
      inlineRefs: false,
      ownProperties: true,
      code: { regExp: Object.assign(regExp, { code: 'Pcre' }) },
    });
    (require('ajv-formats') as typeof import('ajv-formats')).default(ajv);
    return ajv;
  });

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
