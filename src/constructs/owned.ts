import { ApiObjectMetadata, Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { Gateway } from './gateway';
import { Owned } from './intent';
import { derivedName } from './object-names';
import { Fields, instanceOf, METADATA, required } from './shapes';

/** What every construct that goes on a gateway takes. */
export interface AttachmentProps {
  /** The gateway that serves it. */
  readonly gateway: Gateway;
  /**
   * Metadata for the objects that are emitted. Where there are several, a `name` gets a suffix for each.
   * @default - generated names, in the namespace of the Service or Secret that is used, or else the chart's
   */
  readonly metadata?: ApiObjectMetadata;
}

export const ATTACHMENT_FIELDS: Fields<AttachmentProps> = {
  gateway: required(instanceOf(Gateway, 'an ApigGateway, an ApisixGateway or an ApigeeGateway')),
  metadata: METADATA,
};

/** Gateways look for Services and Secrets beside the objects that name them, so that is where objects go by default. */
export function ownedBy(scope: Construct, metadata: ApiObjectMetadata = {}, beside?: string): Owned {
  const chartNamespace = Chart.of(scope).namespace;
  const namespace = metadata.namespace ?? beside ?? chartNamespace ?? 'default';
  const isImplied = namespace === 'default' && !metadata.namespace && !chartNamespace;
  return { scope, namespace, metadata: isImplied ? metadata : { ...metadata, namespace } };
}

/** The metadata for one of a construct's objects. The main one has no suffix. */
export function metadataFor({ metadata }: Owned, suffix?: string): ApiObjectMetadata {
  return metadata.name && suffix ? { ...metadata, name: derivedName(metadata.name, suffix) } : metadata;
}
