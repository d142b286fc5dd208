from tests.support.playbooks import contract


def test_a_search_is_in_the_address_and_its_matches_are_marked_as_text(site):
    site.review(contract(more="\n6. Parking. The <b>car park</b> is for visitors.\n"))
    client = site.signed_in()
    page = client.get("/search", params={"q": "car park <i>", "clause": ""})
    assert "&lt;b&gt;<mark>car park</mark>&lt;/b&gt;" in page.text
    assert "<i>" not in page.text


def test_a_date_that_is_none_is_refused_with_the_form_kept(site):
    page = site.signed_in().get("/search", params={"q": "audit", "since": "soon"})
    assert (page.status_code, "Write a date as" in page.text, 'value="audit"' in page.text) == (400, True, True)
