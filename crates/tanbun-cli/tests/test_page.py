"""--format html, in Chromium."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

OPTIONS = ["--min-length", "0", "--min-confidence", "0.5"]
CONTRAST = "県は新しい庁舎を建てる計画を立てていたが、資材の高騰を理由に着工を見送った。\n"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def review(browser):
    def open_page(text, *options, name="input.txt"):
        Path(name).write_text(text, encoding="utf-8")
        Path("page.html").write_bytes(subprocess.check_output(["tanbun", "--format", "html", *OPTIONS, *options, name]))
        page.goto(Path("page.html").resolve().as_uri())
        return page

    page, faults, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield open_page
    page.close()
    assert not faults
    assert len(requests) == 1


def numbers(page):
    return [int(text) for text in page.locator("article:visible .place").all_text_contents()]


def test_source_and_result_stand_side_by_side(review, news):
    line = news.splitlines()[2]
    row = review(news).locator("article").nth(1)
    source, result = row.locator(".source"), row.locator(".result")
    assert source.text_content() == line
    assert result.text_content() == line.replace("決定し、", "決定した。政府は")
    left, right = source.bounding_box(), result.bounding_box()
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]


def test_each_edit_is_marked_with_its_confidence(review, news):
    page = review(news + CONTRAST)
    for kind, text in [("ending", "した。"), ("subject", "政府は"), ("connective", "しかし、")]:
        mark = page.locator(f"main .{kind}").first
        assert mark.text_content().endswith(text)
        assert 0.5 <= float(json.loads(mark.evaluate("it => getComputedStyle(it, '::after').content"))) <= 1
    assert page.locator("main .cut").first.text_content().endswith("し、")


def test_the_least_confident_can_come_first(review, news):
    text = news + CONTRAST + news
    page = review(text)
    least = {}
    for number, line in enumerate(
        subprocess.check_output(["tanbun", "--format", "jsonl", *OPTIONS, "input.txt"]).splitlines(), 1
    ):
        if pieces := json.loads(line)["pieces"]:
            least[number] = min((edit["confidence"] for it in pieces for edit in it.get("edits", [])), default=2)
    page.get_by_label("Least confident first").check()
    assert numbers(page) == sorted(least, key=least.get) != sorted(least)
    page.get_by_label("Least confident first").uncheck()
    page.get_by_label("Changed lines only").check()
    assert numbers(page) == [3, 5, 8]
    assert page.locator("#summary").text_content() == "3 of 7 lines changed"


def test_explain_adds_the_candidates(review, news):
    assert review(news, "--explain").locator(".candidates td").all_text_contents()[:2] == ["1", "政府"]


def test_the_users_text_stays_text(review, news):
    markup = "</main><script>document.title='x'</script><img src=x onerror=\"document.title='x'\">&amp;<!--"
    name = '"><img src=y>.txt'
    page = review(f"{markup}\n{news}", name=name)
    assert page.locator(".source").first.text_content() == page.locator(".result").first.text_content() == markup
    assert page.locator(".place").first.get_attribute("title") == name
    assert (page.title(), page.locator("img").count(), page.locator("article").count()) == ("tanbun review", 0, 4)
