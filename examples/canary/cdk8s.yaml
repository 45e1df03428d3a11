language: typescript
app: npx ts-node --transpile-only main.ts
