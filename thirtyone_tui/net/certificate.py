"""The certificate that a table makes for itself and keeps for the evening."""

import datetime
import hashlib
import os
import ssl
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_END = "-----END CERTIFICATE-----\n"


def new_certificate() -> str:
    """A new self-signed certificate followed by its private key, as PEM."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "thirtyone")])
    # Guests pin it and check nothing else, so no wrong clock can keep anybody out.
    always = datetime.datetime(2000, 1, 1), datetime.datetime(9999, 12, 31)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return (certificate.sign(key, hashes.SHA256()).public_bytes(pem) + private).decode("ascii")


def table_key(pem: str) -> bytes:
    """The SHA-256 of the certificate, which is what guests pin."""
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem[: pem.index(_END) + len(_END)])).digest()


def host_context(pem: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    with _private_file() as path:  # the ssl module reads keys from files only
        path.write_text(pem, encoding="ascii")
        context.load_cert_chain(path)
    return context


@contextmanager
def _private_file() -> Iterator[Path]:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):  # in memory, so that a full disk does not matter
        with os.fdopen(os.memfd_create("certificate"), "rb") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "table.pem")
