"""The two ways to hash a password that `hashlib` takes from OpenSSL, which Pyodide leaves out."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pyodide.code import run_js
from pyodide.ffi import to_js

from recess_sandbox.compat import imports

# The build puts a library here, for a project that names scrypt. Python would take a minute.
SCRYPT = Path("/usr/lib/scrypt.js")
OPENSSL_MAXMEM = 32 * 2**20


def pbkdf2_hmac(
    hash_name: str, password: bytes, salt: bytes, iterations: int, dklen: int | None = None
) -> bytes:
    """Derive a key as RFC 8018 says."""
    keyed = import_module("hmac").new(_bytes(password), digestmod=hash_name)
    size, salt = keyed.digest_size, _bytes(salt)
    dklen = size if dklen is None else dklen
    for what, value in ("iteration value", iterations), ("key length", dklen):
        if value < 1:
            raise ValueError(f"{what} must be greater than 0.")
    key = b""
    while len(key) < dklen:
        digest, block = salt + (len(key) // size + 1).to_bytes(4), 0
        for _ in range(iterations):
            # Twice as fast as copying the HMAC itself.
            inner, outer = keyed._inner.copy(), keyed._outer.copy()
            inner.update(digest)
            outer.update(inner.digest())
            digest = outer.digest()
            block ^= int.from_bytes(digest)
        key += block.to_bytes(size)
    return key[:dklen]


def scrypt(
    password: bytes, *, salt: bytes, n: int, r: int, p: int, maxmem: int = 0, dklen: int = 64
) -> bytes:
    """Derive a key as RFC 7914 says."""
    if n < 2 or n & (n - 1):
        raise ValueError("n must be a power of 2.")
    if min(r, p, dklen) < 1 or 128 * r * (n + p + 2) > (maxmem or OPENSSL_MAXMEM):
        raise ValueError("Invalid parameter combination for n, r, p, and maxmem")
    key = _scrypt()(to_js(_bytes(password)), to_js(_bytes(salt)), N=n, r=r, p=p, dkLen=dklen)
    return bytes(key.to_bytes())


@cache
def _scrypt() -> Any:
    return run_js(f"{SCRYPT.read_text('utf-8')}; noble.scrypt")


def _bytes(value: bytes) -> bytes:
    if isinstance(value, str):
        raise TypeError("a bytes-like object is required, not 'str'")
    return bytes(memoryview(value))


def install() -> None:
    """Get ready for `import hashlib`."""
    added = {"pbkdf2_hmac": pbkdf2_hmac, "scrypt": scrypt}
    imports.after("hashlib", lambda hashlib: vars(hashlib).update(added))
