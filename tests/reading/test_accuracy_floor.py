import pytest

from tests.reading.floors import LABELLED, read_above_floor
from tests.reading.pdf.test_real_papers import PAPERS

# Those are held to their floors where they are read anyway.
OTHERS = sorted(LABELLED.keys() - {f"papers/{name}/paper.pdf" for name in PAPERS})


@pytest.mark.parametrize("name", OTHERS)
def test_the_labelled_cells_are_right(shared, name):
    assert read_above_floor(shared, name).tables
