from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM


def _certificate(name, key, authority_key):
    def named(text):
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, text)])

    now, is_authority = datetime.now(UTC), key is authority_key
    # Python 3.13 verifies strictly, and wants the key identifiers and the key usage.
    extensions = [
        x509.BasicConstraints(ca=is_authority, path_length=None),
        x509.KeyUsage(True, False, False, False, False, is_authority, False, False, False),
        x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()),
        x509.SubjectAlternativeName([x509.DNSName(name)]),
    ]
    builder = x509.CertificateBuilder(
        named("authority"),
        named(name),
        key.public_key(),
        x509.random_serial_number(),
        now - timedelta(days=1),
        now + timedelta(days=1),
    )
    for extension in extensions:
        builder = builder.add_extension(extension, isinstance(extension, x509.BasicConstraints))
    return builder.sign(authority_key, hashes.SHA256()).public_bytes(PEM)


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    """A folder with an authority, and a certificate from it for `localhost`, not for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("certificates")
    authority, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))

    def key_bytes(encryption):
        return key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, encryption)

    files = {
        "ca.pem": _certificate("authority", authority, authority),
        "cert.pem": _certificate("localhost", key, authority),
        "key.pem": key_bytes(serialization.NoEncryption()),
        "locked.pem": key_bytes(serialization.BestAvailableEncryption(b"sesame")),
    }
    files["both.pem"] = files["cert.pem"] + files["key.pem"]
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder
