// Harness's packages ask for each other by range, and later releases do not work together with this one.
const HARNESS = "0.1.0-rc.8";
const CORDIS = {
  cordis: "4.0.1",
  "cordis-plugin-group": "1.0.1",
  "cordis-plugin-hmr": "1.0.16",
  "cordis-plugin-include": "1.0.6",
  "cordis-plugin-loader": "1.0.2",
  "cordis-plugin-timer": "1.1.3",
};

function readPackage(manifest) {
  for (const ranges of [manifest.dependencies, manifest.peerDependencies, manifest.optionalDependencies]) {
    for (const name of Object.keys(ranges ?? {})) {
      const short = /^@deepseek-ai\/(.+)/.exec(name)?.[1] ?? "";
      ranges[name] = short.startsWith("dsh") ? HARNESS : (CORDIS[short] ?? ranges[name]);
    }
  }
  return manifest;
}

module.exports = { hooks: { readPackage } };
