generatorName: swift6
inputSpec: ../../openapi.yaml
outputDir: generated
additionalProperties:
  projectName: OhHell
  oneOfUnknownDefaultCase: true
  useCustomDateWithoutTime: true
