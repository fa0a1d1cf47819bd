"""The modules of a laptop's Python that a page lacks, and forgives an import of.

Editors add such imports by mistake, as `from tkinter import font`. The build reads this file too.
"""

ONLY_ON_WINDOWS = "asyncio.windows_events asyncio.windows_utils msvcrt nt winreg winsound"
NOT_IN_PYODIDE = "dbm ensurepip idlelib multiprocessing ssl tkinter turtledemo venv"
REMOVED_FROM_PYTHON = (
    "aifc asynchat asyncore audioop binhex cgi cgitb chunk distutils formatter imghdr imp lib2to3"
    " mailcap msilib nntplib pipes smtpd sndhdr sunau symbol telnetlib uu xdrlib"
)
NAMES = f"{ONLY_ON_WINDOWS} {NOT_IN_PYODIDE} {REMOVED_FROM_PYTHON}".split()
