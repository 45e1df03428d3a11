import { Construct } from 'constructs';
import { within } from './arguments';
import { Credential } from './credential';
import { IExtension } from './extension';
import { ConsumerIntent } from './intent';
import { ATTACHMENT_FIELDS, AttachmentProps, ownedBy } from './owned';
import { checkProps, EXTENSIONS, Fields, instanceOf, required } from './shapes';

/** Props of `Consumer`. */
export interface ConsumerProps extends AttachmentProps {
  /** How it proves who it is. */
  readonly credential: Credential;
  /**
   * Settings that only one kind of gateway has.
   * @default - none
   */
  readonly extensions?: IExtension[];
}

const CONSUMER_FIELDS: Fields<ConsumerProps> = {
  ...ATTACHMENT_FIELDS,
  credential: required(instanceOf(Credential, 'a Credential, such as Credential.key({ secret, key })')),
  extensions: EXTENSIONS,
};

/** A caller that the gateway knows. It opens only the routes that list it in `Authentication.consumers`. */
export class Consumer extends Construct {
  /** @internal */
  public readonly _intent: ConsumerIntent;

  constructor(scope: Construct, id: string, props: ConsumerProps) {
    super(scope, id);
    within(this, () => checkProps(props, CONSUMER_FIELDS));
    const credential = props.credential._intent;
    const owned = ownedBy(this, props.metadata, credential.secret.namespace);
    this._intent = { ...owned, credential, extensions: props.extensions ?? [] };
    props.gateway._addConsumer(this._intent);
  }
}
