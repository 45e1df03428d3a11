/** Something that only one kind of gateway can do, such as an APISIX plugin. On another, it is a synth error. */
export interface IExtension {
  /** The gateway that it is for: `APIG`, `APISIX` or `Apigee`. */
  readonly vendor: string;
}
