from tests.web.page_types import TARGET, page_types


def test_the_pages_types_are_those_of_the_models():
    assert TARGET.read_text(encoding="utf-8") == page_types(), "run `make page-types`"
