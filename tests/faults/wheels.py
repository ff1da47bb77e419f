"""A one-file package, installed from a folder and not from an index."""

import zipfile


def offer_wheel(folder, source):
    """Write the package `toylib`, and return the variables under which it is the only one to be had."""
    (folder / "wheels").mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / "wheels" / "toylib-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toylib.py", source + "\n")
        wheel.writestr("toylib-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toylib\nVersion: 1.0\n")
        wheel.writestr("toylib-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("toylib-1.0.dist-info/RECORD", "")
    return {"PIP_FIND_LINKS": str(folder / "wheels"), "PIP_NO_INDEX": "1", "UV_CACHE_DIR": str(folder / "uv")}
