packages:
  - packages/*
  - extensions/*
  - apps/*
  - examples/*
catalog:
  zod: ^4.7.3
allowBuilds:
  esbuild: true
  koffi: false
updateNotifier: false
# The root's tests import our packages. Its package.json cannot list them: npm reads that in an install from git.
publicHoistPattern:
  - datanet
  - "@datanet/*"
