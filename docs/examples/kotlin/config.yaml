generatorName: kotlin
inputSpec: ../../openapi.yaml
outputDir: generated
templateDir: templates
additionalProperties:
  packageName: ohhell
  sourceFolder: src
  serializationLibrary: gson
