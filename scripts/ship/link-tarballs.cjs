// A pnpm hook. Our names on the registry are not ours, so a tarball must give no installer a reason to look there.
const tarballs = JSON.parse(process.env.DATANET_TARBALLS);

function beforePacking(manifest) {
  for (const [name, path] of Object.entries(tarballs)) {
    if (manifest.dependencies?.[name]) manifest.dependencies[name] = `file:${path}`;
    // npm looks up even an optional peer. One that the user installs is found without being declared.
    for (const field of ["peerDependencies", "peerDependenciesMeta", "devDependencies"]) delete manifest[field]?.[name];
  }
  // With these paths in it, it must never be published.
  return { ...manifest, private: true };
}

module.exports = { hooks: { beforePacking } };
