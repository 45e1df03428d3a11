export * from './resources/l1.generated';
