"""Which packages the paper's code needs: those that it imports, at the versions that it declares."""

import re
import sys
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import NormalizedName, canonicalize_name

from graphgen.errors import GraphgenError

_RENAMED = {
    "Bio": "biopython",
    "PIL": "pillow",
    "absl": "absl-py",
    "attr": "attrs",
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python-headless",
    "dateutil": "python-dateutil",
    "faiss": "faiss-cpu",
    "haiku": "dm-haiku",
    "hydra": "hydra-core",
    "imblearn": "imbalanced-learn",
    "mpl_toolkits": "matplotlib",
    "ot": "pot",
    "pylab": "matplotlib",
    "pyro": "pyro-ppl",
    "pywt": "pywavelets",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "umap": "umap-learn",
    "yaml": "pyyaml",
}
_WELL_KNOWN = re.compile(
    r"numpy|scipy|pandas|polars|matplotlib|seaborn|sympy|mpmath|networkx|statsmodels|numba|torch|torchvision|jax|flax"
    r"|optax|autograd|einops|tensorflow|keras|xgboost|lightgbm|cvxpy|cvxopt|joblib|tqdm|tabulate|h5py|xarray|pyarrow"
    r"|gymnasium|transformers|typing_extensions|pydantic|click|rich|pytest|torchaudio|torch_geometric|tensorboardX?"
    r"|omegaconf|datasets|tokenizers|sentence_transformers|timm|accelerate|lightning|pytorch_lightning|torchmetrics|nltk"
    r"|requests|six|psutil|termcolor|colorama|prettytable|fire|imageio|openpyxl|patsy|dill|cloudpickle|regex|unidecode"
    r"|astropy|corner|emcee|lmfit|uncertainties|pint|numexpr|numdifftools|netCDF4|shapely|geopandas|igraph|simpy|mesa"
    r"|brian2|mne|nibabel|nilearn|rdkit|ase|pymc|arviz|numpyro|gpytorch|botorch|equinox|torchdiffeq|catboost|shap"
    r"|optuna|spacy|stanza|gensim|conllu|sacrebleu|librosa|soundfile|plotnine|cmocean|colorcet|pingouin|lifelines"
    r"|ml_collections|easydict|yacs|loguru|toml|jsonlines|more_itertools|natsort|packaging|safetensors|sentencepiece|xlrd"
)


def package_named(module: str) -> NormalizedName:
    return canonicalize_name(_RENAMED.get(module, module))


def is_well_known(module: str) -> bool:
    return module in _RENAMED or bool(_WELL_KNOWN.fullmatch(module))


def packages_for(root: Path, imported: Sequence[str]) -> tuple[list[str], list[str]]:
    """The requirements, and the imports that nothing accounts for. A name is never installed on a guess."""
    declared = {canonicalize_name(each.name): each for each in _declared(root)}
    packages, unknown = {}, []
    for name in imported:
        package = package_named(name)
        if name in sys.stdlib_module_names:
            continue
        if package in declared or is_well_known(name):
            packages[package] = str(declared.get(package, package))
        else:
            unknown.append(name)
    if unknown:
        # One of the other declared packages may be where an unknown name comes from.
        packages |= {name: str(requirement) for name, requirement in declared.items()}
    return sorted(packages.values()), unknown


def _declared(root: Path) -> Iterator[Requirement]:
    for line in (*_listed(root / "requirements.txt"), *_project(root / "pyproject.toml")):
        try:
            requirement = Requirement(re.split(r"(?:^|\s)(?:#|--)|\\$", str(line))[0].strip())
        except InvalidRequirement:
            continue
        if not requirement.url and (requirement.marker is None or requirement.marker.evaluate()):
            requirement.marker = None
            yield requirement


def _listed(file: Path) -> list[str]:
    return _text(file).splitlines() if file.is_file() else []


def _project(file: Path) -> list[str]:
    try:
        return list(tomllib.loads(_text(file)).get("project", {}).get("dependencies", [])) if file.is_file() else []
    except tomllib.TOMLDecodeError as error:
        raise GraphgenError(f"this is not TOML: {error}", where=file.name) from None


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise GraphgenError("this is not UTF-8 text", where=file.name, fix="Save it as UTF-8.") from None
