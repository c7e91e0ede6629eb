const IMPORT = /(?:^import |^(?:import|export) [^;"=]* from |\bimport\()"([^"]+)"/gm;

/** The modules that formatted source or declarations name: in static imports, dynamic ones and those of types. */
export const importsOf = (text) => Array.from(text.matchAll(IMPORT), ([, specifier]) => specifier);
