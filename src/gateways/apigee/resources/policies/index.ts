export * from './assign-message';
export * from './javascript';
export * from './kvm';
export * from './oas-validation';
export * from './response-cache';
export * from './service-callout';
export * from './spike-arrest';
