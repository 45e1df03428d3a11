import { Construct } from 'constructs';
import { Credential } from './credential';
import { IExtension } from './extension';
import { ConsumerIntent } from './intent';
import { AttachmentProps, ownedBy } from './owned';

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

/** A caller that the gateway knows. It opens only the routes that list it in `Authentication.consumers`. */
export class Consumer extends Construct {
  /** @internal */
  public readonly _intent: ConsumerIntent;

  constructor(scope: Construct, id: string, props: ConsumerProps) {
    super(scope, id);
    const credential = props.credential._intent;
    const owned = ownedBy(this, props.metadata, credential.secret.namespace);
    this._intent = { ...owned, credential, extensions: props.extensions ?? [] };
    props.gateway._addConsumer(this._intent);
  }
}
