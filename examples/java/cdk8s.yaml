language: java
app: mvn --quiet --batch-mode compile exec:java
