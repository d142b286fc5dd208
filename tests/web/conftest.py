import shutil

import pytest

from tests.support.site import DESKTOP, behind_gateway, on_loopback

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@pytest.fixture
def site(tmp_path):
    return behind_gateway(tmp_path)


@pytest.fixture
def local_site(tmp_path):
    with on_loopback(tmp_path) as site:
        yield site


@pytest.fixture(params=["site", "local_site"])
def either_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def visit(browser, local_site):
    """Opens an address. At the end, no page may have met a script error, broken its policy or reached outside."""
    contexts, faults = [], []

    def opened(address, viewport=DESKTOP, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.headers.get("referer") and faults.append(f"referrer to {sent.url}"))
        page.on("dialog", lambda dialog: faults.append("alert") if dialog.type == "alert" else dialog.accept())
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
