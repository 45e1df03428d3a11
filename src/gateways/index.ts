import { GatewayReader } from './reader';

export const READERS: readonly GatewayReader[] = [
];
