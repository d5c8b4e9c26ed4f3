generatorName: dart
inputSpec: ../../openapi.yaml
outputDir: generated
templateDir: templates
additionalProperties:
  pubName: ohhell
  useOptional: true
modelNameMappings:
  Error: ApiError
  Import: FileImport
