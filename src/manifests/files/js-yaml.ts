import type * as JsYaml from 'js-yaml';
import { lazy } from '../../proxy/lazy';

export const yaml = lazy((): typeof JsYaml => require('js-yaml'));
