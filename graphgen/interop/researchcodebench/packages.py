"""Which libraries a problem's tests need, from the imports that can be reached from them."""

import ast
import sys
from collections.abc import Iterable, Iterator
from posixpath import dirname, join, normpath

from graphgen.gates.static.code import Definition, parse
from graphgen.interop.researchcodebench.problem import TESTS, Problem

_DISTRIBUTIONS = {
    "PIL": "pillow",
    "absl": "absl-py",
    "attr": "attrs",
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python-headless",
    "dateutil": "python-dateutil",
    "hydra": "hydra-core",
    "meltingpot": "dm-meltingpot",
    "mpl_toolkits": "matplotlib",
    "ot": "pot",
    "pkg_resources": "setuptools",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "tree": "dm-tree",
    "yaml": "pyyaml",
}
# Most of its releases need a package that has no wheel, so an installer would fall back on one from 2019.
_FLOORS = {"hydra-core": ">=1.2"}
_COMMON = {"einops", "jax", "matplotlib", "networkx", "numpy", "pandas", "scipy", "sympy", "torch", *_DISTRIBUTIONS}


def libraries_of(problem: Problem) -> list[str]:
    """The modules from outside the problem and Python's own library, by their dotted names."""
    files = set(problem.files)
    # A script may put any of its folders on the path.
    own = {part.removesuffix(".py") for file in files if file.endswith(".py") for part in file.split("/")}
    waiting, seen, found = [TESTS, *problem.annotated], set[str](), set[str]()
    while waiting:
        if (file := waiting.pop()) in seen:
            continue
        seen.add(file)
        tree = parse((problem.folder / file).read_bytes())
        body = tree.body if tree else []
        imports = [*_imports(body, in_functions=file == TESTS)]
        # A function that the tests never call may import a module of the authors' that was left out of the problem.
        late = _imports(body, in_functions=True) if file in problem.annotated else ()
        imports += [each for each in late if each[0] or each[1].partition(".")[0] in _COMMON | own]
        for level, module, names in imports:
            top = module.partition(".")[0]
            homes = [normpath(join(dirname(file), *[".."] * (level - 1)))] if level else [".", dirname(file)]
            local = [each for home in homes for each in _files_for(home, module, names) if each in files]
            if level or top in own:
                waiting += local or [each for each in files if each.endswith(f"/{top}.py")]
            elif top not in sys.stdlib_module_names:
                found.add(module)
    return sorted(found)


def packages_for(libraries: Iterable[str], files: Iterable[str]) -> list[str]:
    tops = {library.partition(".")[0] for library in libraries}
    packages = {_DISTRIBUTIONS.get(top, top.lower().replace("_", "-")) for top in tops}
    # Each of these is used by a library that does not declare it.
    if "torch" in packages:
        packages = packages - {"typing-extensions"} | {"numpy"}
    if "pandas" in packages and any(file.endswith(".parquet") for file in files):
        packages.add("pyarrow")
    return sorted(package + _FLOORS.get(package, "") for package in packages)


def _files_for(home: str, module: str, names: list[str]) -> Iterator[str]:
    parts = module.split(".") if module else []
    for path in [*(parts[:length] for length in range(1, len(parts) + 1)), *([*parts, name] for name in names)]:
        stem = normpath(join(home, *path))
        yield from (f"{stem}.py", f"{stem}/__init__.py")


def _imports(body: Iterable[ast.AST], in_functions: bool) -> Iterator[tuple[int, str, list[str]]]:
    """Those under an `if`, or a `try` that may catch their failure, are taken to be optional."""
    for node in body:
        if isinstance(node, ast.Import):
            yield from ((0, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.level, node.module or "", [alias.name for alias in node.names]
        elif isinstance(node, ast.ClassDef | ast.With | ast.For | ast.Try | Definition):
            optional = not in_functions if isinstance(node, Definition) else getattr(node, "handlers", None)
            yield from _imports(() if optional else node.body, in_functions)
