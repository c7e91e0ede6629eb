import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

const sequence = (...parts) => der(0x30, ...parts);
const objectId = (hex) => der(0x06, Buffer.from(hex, "hex"));

/** A self-signed certificate for a host name or an IPv4 address, made here so that the repository holds no key. */
export function certificateFor(host) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(objectId("2b6570"));
  const commonName = sequence(der(0x31, sequence(objectId("550403"), der(0x0c, host))));
  const altName = /^[\d.]+$/.test(host) ? der(0x87, host.split(".").map(Number)) : der(0x82, host);
  const signed = sequence(
    der(0xa0, der(0x02, [2])),
    der(0x02, [1]),
    ed25519,
    commonName,
    sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z")),
    commonName,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(sequence(objectId("551d11"), der(0x04, sequence(altName))))),
  );
  const certificate = sequence(signed, ed25519, der(0x03, [0], sign(null, signed, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
